import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>) {
  const { schema } = db;
  // A search reads this alone, and visits a row only when it matches.
  await schema
    .createIndex('nodesBySearchKey')
    .on('nodes')
    .columns(['parentId', 'kind', 'batch', 'searchKey'])
    .execute();

  await schema.alterTable('versions').addColumn('listedIn', 'text').execute();
  await schema.alterTable('versions').addColumn('sortKey', 'text').execute();
  await sql`
    update versions set "listedIn" = nodes."parentId", "sortKey" = nodes."sortKey"
    from nodes
    where nodes.id = versions."fileId" and versions.batch = 0 and versions.id <> nodes."newestId"
  `.execute(db);

  const orders = { olderByName: [], olderBySize: ['size'], olderByDate: ['updatedAt'] };
  for (const [name, measure] of Object.entries(orders)) {
    await schema
      .createIndex(name)
      .on('versions')
      .columns(['listedIn', ...measure, 'sortKey', 'fileId'])
      .where(sql.ref('listedIn'), 'is not', null)
      .execute();
  }
}
