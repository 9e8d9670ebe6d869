import { type CreateTableBuilder, type Kysely, sql } from 'kysely';
import { required } from '../../db/columns';
import { isPostgres } from '../../db/engine';

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  await schema
    .createTable('hits')
    .$call((table) =>
      isPostgres(db)
        ? table.addColumn('id', 'bigint', (id) => id.generatedByDefaultAsIdentity().primaryKey())
        : table.addColumn('id', 'integer', (id) => id.primaryKey()),
    )
    .addColumn('scopeId', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('kind', 'text', required)
    .addColumn('method', 'text', required)
    .addColumn('host', 'text', required)
    .addColumn('path', 'text', required)
    .addColumn('searchKey', 'text', required)
    .addColumn('status', 'integer', required)
    .addColumn('cache', 'text', required)
    .addColumn('duration', 'double precision', required)
    .addColumn('sentBytes', 'bigint', required)
    .addColumn('receivedBytes', 'bigint', required)
    .addColumn('originalBytes', 'bigint')
    .execute();
  await schema.createIndex('hitsByTime').on('hits').columns(['scopeId', 'at']).execute();
  await schema.createIndex('hitsByKind').on('hits').columns(['scopeId', 'kind', 'at']).execute();

  /** A table of sums. SQLite stores it in the order of its key, and so reads a range in one sweep. */
  function rollup(name: string, key: string[], sums: string[]) {
    let table: CreateTableBuilder<string, string> = schema.createTable(name);
    for (const column of key)
      table = table.addColumn(column, column === 'start' ? 'bigint' : 'text', required);
    for (const column of sums) {
      table = table.addColumn(
        column,
        column === 'duration' ? 'double precision' : 'bigint',
        required,
      );
    }
    table = table.addPrimaryKeyConstraint(`${name}Key`, key);
    return (isPostgres(db) ? table : table.modifyEnd(sql`without rowid`)).execute();
  }
  await rollup(
    'minutes',
    ['scopeId', 'start'],
    [
      'requests',
      'cacheHits',
      'outgoing',
      'incoming',
      'duration',
      'savedBytes',
      'uploads',
      'imageOperations',
      'redirects',
      'clientErrors',
      'serverErrors',
      'samples',
    ],
  );
  await rollup('fileHours', ['scopeId', 'start', 'path'], ['requests', 'bytes']);
  await rollup('memory', ['scopeId', 'start'], ['bytes', 'samples']);
}
