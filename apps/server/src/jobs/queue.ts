// The queue's rows. Libraries for this serve one of our two databases (pg-boss, graphile-worker,
// plainjob) or keep connections of their own (Sidequest), where a job must commit with its cause.
import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { MINUTE } from '../base/clock';
import type { Db } from '../db/tables';
import type { JobKind } from './job-kind';
import type { JobTable } from './tables';

/** How long a claim lasts unless it is renewed, and so how long a killed server's job waits. */
export const CLAIM_TIME = MINUTE;

export type Job = Selectable<JobTable>;

/** Queues a job, in the transaction that makes the row with this id. */
export async function enqueue(db: Db, kind: JobKind, id: string, runAt: number): Promise<void> {
  await db.insertInto('jobs').values({ id, kind: kind.name, runAt }).execute();
}

/** Makes the one job of each recurring kind due, unless a server is running it. */
export async function enqueueRecurring(
  db: Db,
  kinds: readonly JobKind[],
  runAt: number,
): Promise<void> {
  for (const { name } of kinds.filter(({ interval }) => interval)) {
    await db
      .insertInto('jobs')
      .values({ id: name, kind: name, runAt })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({ runAt }).where('jobs.claim', 'is', null),
      )
      .execute();
  }
}

export async function findDue(
  db: Db,
  kind: JobKind,
  now: number,
  limit: number,
): Promise<string[]> {
  const due = await db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', kind.name)
    .where('runAt', '<=', now)
    .orderBy('runAt')
    .limit(limit)
    .execute();
  return due.map(({ id }) => id);
}

/** Takes a job that is due. Of several servers that try at once, one gets it. */
export function claimJob(db: Db, id: string, now: number): Promise<Job | undefined> {
  return db
    .updateTable('jobs')
    .set({ claim: randomUUID(), runAt: now + CLAIM_TIME })
    .where('id', '=', id)
    .where('runAt', '<=', now)
    .returningAll()
    .executeTakeFirst();
}

/** Says whether the job was still ours. */
export function renewClaim(db: Db, job: Job, now: number): Promise<boolean> {
  return updateClaimed(db, job, { runAt: now + CLAIM_TIME });
}

export async function releaseJob(
  db: Db,
  job: Job,
  next: Pick<Job, 'runAt' | 'failures'>,
): Promise<void> {
  await updateClaimed(db, job, { ...next, claim: null });
}

export async function removeJob(db: Db, { id, claim }: Job): Promise<void> {
  await db
    .deleteFrom('jobs')
    .where((eb) => eb.and({ id, claim }))
    .execute();
}

async function updateClaimed(db: Db, { id, claim }: Job, columns: Partial<Job>): Promise<boolean> {
  const update = db
    .updateTable('jobs')
    .set(columns)
    .where((eb) => eb.and({ id, claim }));
  return (await update.executeTakeFirst()).numUpdatedRows > 0n;
}
