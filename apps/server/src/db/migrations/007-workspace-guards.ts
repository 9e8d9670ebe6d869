import type { Kysely } from 'kysely';
import { primary, startsAs } from '../columns';

export async function up({ schema }: Kysely<unknown>) {
  await schema.alterTable('workspaces').addColumn('keepLocation', 'integer', startsAs(0)).execute();

  await schema
    .createTable('formerPaths')
    .addColumn('pathKey', 'text', primary)
    .addColumn('workspaceId', 'text', (column) =>
      column.references('workspaces.id').onDelete('set null'),
    )
    .execute();
}
