import { type Kysely, sql } from 'kysely';
import { isPostgres } from '../engine';

export async function up(db: Kysely<unknown>) {
  if (!isPostgres(db)) return;
  await leaveRoomBesideVersions(db);
  await deleteChangesByTrigger(db);
}

/**
 * Trashing or restoring a version changes no indexed column. PostgreSQL leaves the indexes alone only
 * if the new row fits in the old one's page, and one write may change every row of a page.
 */
async function leaveRoomBesideVersions(db: Kysely<unknown>) {
  await sql`alter table versions set (fillfactor = 45)`.execute(db);
}

/**
 * The foreign key looked the workspace up again for each change, though the write that records them
 * has locked its row. This keeps the key's other half, the cascade.
 */
async function deleteChangesByTrigger(db: Kysely<unknown>) {
  await db.schema.alterTable('changes').dropConstraint('changes_workspaceId_fkey').execute();
  await sql`
    create function "deleteChanges"() returns trigger language plpgsql as $$
    begin
      delete from changes where "workspaceId" = old.id;
      return null;
    end $$
  `.execute(db);
  await sql`
    create trigger "workspaceDeleted" after delete on workspaces
    for each row execute function "deleteChanges"()
  `.execute(db);
}
