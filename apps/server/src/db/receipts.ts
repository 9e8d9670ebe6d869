import { type Kysely, sql } from 'kysely';
import { codeOf } from '../base/errors';
import { isPostgres } from './engine';

/** PostgreSQL's answer about a transaction that it has not reached, as after a failover. */
const INVALID_PARAMETER = '22023';

/**
 * Names the transaction under way, so that its fate can be asked if the reply to its commit is
 * lost. SQLite is in this process and loses no reply, so it gives none.
 */
export async function receiptOf<Tables>(db: Kysely<Tables>): Promise<string | undefined> {
  if (!isPostgres(db)) return undefined;
  const { rows } = await sql<{ id: string }>`select pg_current_xact_id()::text as id`.execute(db);
  return rows[0]?.id;
}

/** Fails while that is still open. */
export async function hasCommitted<Tables>(db: Kysely<Tables>, receipt: string): Promise<boolean> {
  const status = await sql<{ status: string }>`select pg_xact_status(${receipt}::xid8) as status`
    .execute(db)
    .then(
      ({ rows }) => rows[0]?.status,
      (error) => (codeOf(error) === INVALID_PARAMETER ? 'unknown' : Promise.reject(error)),
    );
  if (status === 'in progress') throw new Error('The last try has not ended yet.');
  return status === 'committed';
}
