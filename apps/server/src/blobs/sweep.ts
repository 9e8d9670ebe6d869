import { randomUUID } from 'node:crypto';
import { MINUTE } from '../clock';
import type { Deps } from '../deps';
import { toRefusal } from '../errors';

const PAGE_SIZE = 500;

/** After this many blobs in a row, it is the store that is down, and each try would wait for it. */
const MAX_UNANSWERED = 5;

/** How long a backup holds off the sweeper after it was last heard from, should it be killed. */
const HOLD = 10 * MINUTE;

/** Removes the blobs that the database lists as abandoned or released, once their grace is over. */
export async function sweepBlobs(deps: Deps): Promise<void> {
  const { db, clock, log } = deps;
  const now = clock.now();
  const due = db
    .selectFrom('looseBlobs')
    .select('id')
    .where('sweepAt', '<=', now)
    .where(({ not, exists, selectFrom }) =>
      // In the same statement: what it finds was let go before any backup that it misses began.
      not(exists(selectFrom('backups').select('backups.id').where('expiresAt', '>', clock.now()))),
    )
    .orderBy('sweepAt')
    .limit(PAGE_SIZE);

  let unanswered = 0;
  for (let page = await due.execute(); page.length > 0; page = await due.execute()) {
    for (const { id } of page) {
      try {
        await removeBlob(deps, id);
        unanswered = 0;
      } catch (error) {
        log.error(error, `The blob ${id} was not removed, and will be tried again`);
        // To the back of the line, and out of this sweep.
        await db
          .updateTable('looseBlobs')
          .set({ sweepAt: now + 1 })
          .where('id', '=', id)
          .execute();
        if (toRefusal(error).code === 'unavailable' && ++unanswered === MAX_UNANSWERED) return;
      }
    }
  }
}

/** Sweeps what has been deleted for good at once, though a download of it may then be cut short. */
export async function sweepWithoutGrace(deps: Deps): Promise<void> {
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
  { db, clock }: Pick<Deps, 'db' | 'clock'>,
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
export async function removeBlob({ db, blobs }: Deps, id: string): Promise<void> {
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
