import type { Kysely } from 'kysely';
import { required, startsAs } from '../columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema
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
