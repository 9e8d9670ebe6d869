import { sql } from 'kysely';
import { MINUTE } from '../base/clock';
import { type AnyDb, type TableList, untyped } from '../db/table-rules';
import type { JobKind } from './job-kind';

/** The most rows that one statement deletes, so that other writes pass between two. */
const SLICE_ROWS = 2000;

/** Deletes the rows that have expired. It only frees space: nothing relies on it to be right. */
export function expiryJob(tables: TableList): JobKind {
  return {
    name: 'expire-rows',
    interval: 10 * MINUTE,
    async runSlice({ db, clock }) {
      const counts: bigint[] = [];
      for (const [table, { key, expires }] of Object.entries(tables)) {
        if (expires) counts.push(await deleteExpired(untyped(db), table, key, clock.now()));
      }
      return counts.every((count) => count < SLICE_ROWS) ? 'finished' : 'unfinished';
    },
  };
}

async function deleteExpired(db: AnyDb, table: string, key: readonly string[], now: number) {
  const slice = db.selectFrom(table).select(key).where('expiresAt', '<=', now).limit(SLICE_ROWS);
  const { numDeletedRows } = await db
    .deleteFrom(table)
    .where(sql`(${sql.join(key.map(sql.ref))})`, 'in', slice)
    // Again, since on PostgreSQL a row may be renewed while the statement waits for it.
    .where('expiresAt', '<=', now)
    .executeTakeFirst();
  return numDeletedRows;
}
