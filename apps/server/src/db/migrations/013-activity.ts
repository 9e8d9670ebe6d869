import { type Kysely, sql } from 'kysely';
import { ownedBy, required } from '../columns';

export async function up(db: Kysely<unknown>) {
  await keepChangesByAge(db);
  await createDownloads(db);
  for (const table of ['changes', 'downloads']) {
    await db.schema
      .createIndex(`${table}ByNode`)
      .on(table)
      .expression(sql`substr(trail, length(trail) - 35), at`)
      .execute();
  }
}

/** How long they are kept is a setting, which must apply to the rows that are there already. */
async function keepChangesByAge({ schema }: Kysely<unknown>) {
  await schema.dropIndex('changesByExpiry').execute();
  await schema.alterTable('changes').dropColumn('expiresAt').execute();
  await schema
    .createIndex('changesByTime')
    .on('changes')
    .columns(['workspaceId', 'at', 'write', 'position'])
    .execute();
}

async function createDownloads({ schema }: Kysely<unknown>) {
  await schema
    .createTable('downloads')
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('period', 'bigint', required)
    .addColumn('hash', 'bigint', required)
    .addColumn('subject', 'text', required)
    .addColumn('action', 'text', required)
    .addColumn('uuid', 'text', required)
    .addColumn('path', 'text', required)
    .addColumn('trail', 'text', required)
    .addColumn('at', 'bigint', required)
    .addPrimaryKeyConstraint('downloadsKey', ['workspaceId', 'period', 'hash'])
    .execute();
  await schema
    .createIndex('downloadsByTime')
    .on('downloads')
    .columns(['workspaceId', 'at', 'hash'])
    .execute();
}
