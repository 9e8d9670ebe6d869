import type { Kysely } from 'kysely';

// A plain `db.transaction()` runs alone, on either database and across all servers, so what it has
// checked still holds when it writes. These are the two kinds that needn't wait their turn.

/** A transaction that reads from one snapshot. */
export function snapshotOf<Tables>(db: Kysely<Tables>) {
  return db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
}

/** A transaction that may run beside others, since it locks the rows that it relies on. */
export function concurrentTransaction<Tables>(db: Kysely<Tables>) {
  return db.transaction().setIsolationLevel('read committed');
}
