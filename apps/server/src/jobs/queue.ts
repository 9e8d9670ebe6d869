// The queue's rows. Libraries for this serve one of our two databases (pg-boss, graphile-worker,
// plainjob) or keep connections of their own (Sidequest), where a job must commit with its cause.
import { randomUUID } from 'node:crypto';
import { type Selectable, sql, type UpdateObject } from 'kysely';
import { MINUTE } from '../base/clock';
import type { Db, Tables } from '../db/tables';
import type { JobKind } from './job-kind';
import type { JobTable } from './tables';

/** How long a claim lasts unless it is renewed, and so how long a killed server's job waits. */
export const CLAIM_TIME = MINUTE;

export type Job = Selectable<JobTable>;

/** Queues a job, in the transaction that makes the row with this id. */
export async function enqueue(db: Db, kind: JobKind, id: string, runAt: number): Promise<void> {
  await db.insertInto('jobs').values({ id, kind: kind.name, runAt }).execute();
}

/**
 * For a job that is given work again and again: has a slice of it begin at this time or sooner. One
 * that is under way doesn't count, since it may have looked for work already.
 */
export async function requestRun(db: Db, kind: JobKind, id: string, runAt: number): Promise<void> {
  await db
    .insertInto('jobs')
    .values({ id, kind: kind.name, runAt })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        runAt: sql`case when jobs.claim is null and jobs."runAt" > ${runAt}
          then excluded."runAt" else jobs."runAt" end`,
        rerunAt: sql`case when jobs."rerunAt" < ${runAt}
          then jobs."rerunAt" else excluded."runAt" end`,
      }),
    )
    .execute();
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
    .set({ claim: randomUUID(), runAt: now + CLAIM_TIME, rerunAt: null })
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

/** Removes it, unless another run has been requested meanwhile. */
export async function finishJob(db: Db, job: Job): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('jobs')
    .where((eb) => eb.and({ id: job.id, claim: job.claim }))
    .where('rerunAt', 'is', null)
    .executeTakeFirst();
  if (numDeletedRows > 0n) return;
  await updateClaimed(db, job, { runAt: sql`"rerunAt"`, failures: 0, claim: null });
}

async function updateClaimed(
  db: Db,
  { id, claim }: Job,
  columns: UpdateObject<Tables, 'jobs'>,
): Promise<boolean> {
  const update = db
    .updateTable('jobs')
    .set(columns)
    .where((eb) => eb.and({ id, claim }));
  return (await update.executeTakeFirst()).numUpdatedRows > 0n;
}
