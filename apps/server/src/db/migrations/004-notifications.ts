import { type Kysely, sql } from 'kysely';
import { isPostgres } from '../engine';

/** Every change to a workspace's files or settings updates its row, so one trigger announces all. */
export async function up(db: Kysely<unknown>) {
  if (!isPostgres(db)) return;
  await sql`
    create function "announceChange"() returns trigger language plpgsql as $$
    begin
      perform pg_notify('stowage_changes', old.id);
      return null;
    end $$
  `.execute(db);
  await sql`
    create trigger "workspaceChanged" after update or delete on workspaces
    for each row execute function "announceChange"()
  `.execute(db);
}
