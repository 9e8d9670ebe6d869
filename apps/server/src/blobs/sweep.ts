// A blob is deleted from the store only if `looseBlobs` lists it: it was abandoned while being
// uploaded, or its last row was deleted. So a database that is empty, or the wrong one, deletes nothing.

import { randomUUID } from 'node:crypto';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { MINUTE } from '../base/clock';
import type { Deps } from '../base/deps';
import { toRefusal } from '../base/errors';
import { listOf } from '../db/json-tables';
import { prepared } from '../db/prepared';
import type { Db, Tables } from '../db/tables';
import type { JobKind, SliceResult } from '../jobs/job-kind';

type SweepDeps = Deps<'db' | 'blobs' | 'clock' | 'log'>;

const SLICE_BLOBS = 200;

/** An upload waits for these, so they are few. */
const TRIMMED_BLOBS = 8;

/** How long a blob that could not be deleted is passed over. */
const RETRY_DELAY = MINUTE;

/** When the store has been unreachable for this many blobs in a row, the sweep ends. */
const MAX_UNANSWERED = 5;

/** A running backup renews its hold on sweeping every minute. If it is killed, the hold lasts this long. */
const HOLD = 10 * MINUTE;

export const sweepJob: JobKind = {
  name: 'sweep-blobs',
  interval: 10 * MINUTE,
  runSlice: (deps, { signal }) => sweepSlice(deps, signal),
};

/** Deletes every blob that is due. */
export async function sweepBlobs(deps: SweepDeps): Promise<void> {
  while ((await sweepSlice(deps)) === 'unfinished');
}

async function sweepSlice(deps: SweepDeps, signal?: AbortSignal): Promise<SliceResult> {
  const due = await claim(
    deps,
    (eb) => eb('sweepAt', '<=', deps.clock.now()),
    sql`"sweepAt"`,
    SLICE_BLOBS,
  );
  const isAnswering = await deleteClaimed(deps, due, signal);
  return due.length === SLICE_BLOBS && isAnswering ? 'unfinished' : 'finished';
}

/** Hands the blobs that some roots have released to another id, for `sweepBlobsOf`. */
export async function reassignReleased(
  db: Db,
  rootIds: readonly string[],
  rootId: string,
): Promise<void> {
  await db
    .updateTable('looseBlobs')
    .set({ rootId })
    .where('rootId', 'in', listOf(db, rootIds))
    .execute();
}

/** Deletes a slice of what a root has released, due or not. None may go while a backup runs. */
export async function sweepBlobsOf(deps: SweepDeps, rootId: string, signal: AbortSignal) {
  async function count() {
    const { blobs } = await deps.db
      .selectFrom('looseBlobs')
      .select(({ fn }) => fn.countAll<number>().as('blobs'))
      .where('rootId', '=', rootId)
      .executeTakeFirstOrThrow();
    return blobs;
  }
  const before = await count();
  const due = await claim(
    deps,
    (eb) => eb('rootId', '=', rootId),
    sql`"releasedBytes"`,
    SLICE_BLOBS,
  );
  await deleteClaimed(deps, due, signal);
  const after = await count();
  if (after === 0) return 'all';
  if (after < before || signal.aborted) return 'some';
  if (due.length > 0) throw new Error('The store deleted none of the blobs.');
  return 'none';
}

/** The bytes that a root has released since the oldest of its blobs that still wait to be swept. */
export const backlogOf = prepared((db, { rootId }: { rootId: string }) =>
  db.selectNoFrom(
    sql<number | null>`${releasedBy(rootId, 'max')} - ${releasedBy(rootId, 'min')}`.as('bytes'),
  ),
);

/**
 * Ends the grace of a few blobs after which their root has released over `allowance` bytes more.
 * It takes the newest of those first, so that a heap of small old ones can't shield large ones.
 */
export async function trimBacklog(deps: SweepDeps, rootId: string, allowance: number) {
  const bound = sql<number>`${releasedBy(rootId, 'max')} - ${allowance}`;
  const excess = await claim(
    deps,
    (eb) => eb('rootId', '=', rootId).and('releasedBytes', '<', bound),
    sql`"releasedBytes" desc`,
    TRIMMED_BLOBS,
  );
  await deleteClaimed(deps, excess);
}

function releasedBy(rootId: string, end: 'min' | 'max') {
  return sql`(select ${sql.raw(end)}("releasedBytes") from "looseBlobs" where "rootId" = ${rootId})`;
}

/** Says whether the store is still answering. */
async function deleteClaimed(
  { db, blobs, log }: SweepDeps,
  due: readonly { id: string }[],
  signal?: AbortSignal,
): Promise<boolean> {
  const deleted: string[] = [];
  let unanswered = 0;
  for (const { id } of due) {
    if (signal?.aborted || unanswered === MAX_UNANSWERED) break;
    try {
      await blobs.delete(id);
      deleted.push(id);
      unanswered = 0;
    } catch (error) {
      log.error(error, `The blob ${id} was not removed, and will be tried again`);
      if (toRefusal(error).code === 'unavailable') unanswered++;
    }
  }
  if (deleted.length > 0) await db.deleteFrom('looseBlobs').where('id', 'in', deleted).execute();
  return unanswered < MAX_UNANSWERED;
}

/**
 * Marks some blobs as released, so that no upload can adopt them any more. It finds none while a
 * backup runs. That is checked in the same statement, so a backup that begins later needs none of them.
 */
function claim(
  { db, clock }: Deps<'db' | 'clock'>,
  isDue: (eb: ExpressionBuilder<Tables, 'looseBlobs'>) => Expression<SqlBool>,
  order: Expression<unknown>,
  limit: number,
) {
  const now = clock.now();
  const backups = db.selectFrom('backups').select('backups.id').where('expiresAt', '>', now);
  const due = db
    .selectFrom('looseBlobs')
    .select('id')
    .where(isDue)
    .where(({ not, exists }) => not(exists(backups)))
    .orderBy(order)
    .limit(limit);
  return db
    .updateTable('looseBlobs')
    .set({ state: 'released', sweepAt: now + RETRY_DELAY })
    .where('id', 'in', due)
    .where(isDue)
    .returning('id')
    .execute();
}

/** Sweeps what has been deleted for good at once, though a download of it may then be cut short. */
export async function sweepWithoutGrace(deps: SweepDeps): Promise<void> {
  const now = deps.clock.now();
  await deps.db
    .updateTable('looseBlobs')
    .set({ sweepAt: now })
    .where('state', '=', 'released')
    .where('sweepAt', '>', now)
    .execute();
  await sweepBlobs(deps);
}

/** Keeps every server's sweeper from what is in use when `work` begins, until it ends. */
export async function withoutSweeping(
  { db, clock }: Deps<'db' | 'clock'>,
  work: () => Promise<void>,
): Promise<void> {
  const id = randomUUID();
  function holdFor(time: number) {
    const expiresAt = clock.now() + time;
    return db
      .insertInto('backups')
      .values({ id, expiresAt })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ expiresAt }))
      .execute();
  }

  await holdFor(HOLD);
  // From here on a failed write is not worth the backup: the next renews the hold, or it expires.
  const timer = setInterval(() => holdFor(HOLD).catch(() => {}), MINUTE);
  try {
    await work();
  } finally {
    clearInterval(timer);
    await holdFor(-HOLD).catch(() => {});
  }
}

/** Removes a blob, unless it has been adopted. */
export async function removeBlob({ db, blobs }: Deps<'db' | 'blobs'>, id: string): Promise<void> {
  // Once it is no longer pending nothing can adopt it, so its bytes are safe to delete.
  const claimed = await db
    .updateTable('looseBlobs')
    .set({ state: 'released' })
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return;
  await blobs.delete(id);
  await db.deleteFrom('looseBlobs').where('id', '=', id).execute();
}
