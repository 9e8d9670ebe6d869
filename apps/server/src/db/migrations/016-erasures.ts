import { type Kysely, sql } from 'kysely';
import { required, startsAs } from '../columns';

export async function up(db: Kysely<unknown>) {
  // A zip's request is sealed from now on, so that it holds no names. Each lasts only two minutes.
  await sql`delete from archives`.execute(db);
  await db.schema
    .createTable('erasures')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('workspaceId', 'text', required)
    .addColumn('places', 'text')
    .addColumn('total', 'bigint', required)
    .addColumn('at', 'bigint', required)
    .addColumn('isDone', 'integer', startsAs(0))
    .addColumn('expiresAt', 'bigint')
    .execute();
}
