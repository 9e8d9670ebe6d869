import { type Kysely, sql } from 'kysely';
import { isPostgres } from '../engine';

/** Adds a write's number to its announcement. Any other change to the row is announced without one. */
export async function up(db: Kysely<unknown>) {
  if (!isPostgres(db)) return;
  await sql`
    create or replace function "announceChange"() returns trigger language plpgsql as $$
    begin
      if tg_op = 'UPDATE' and new."lastWrite" > old."lastWrite" and new.revision = old.revision then
        perform pg_notify('stowage_changes', old.id || ' ' || new."lastWrite");
      else
        perform pg_notify('stowage_changes', old.id);
      end if;
      return null;
    end $$
  `.execute(db);
}
