import { MINUTE, SECOND } from '../base/clock';
import type { Services } from '../base/deps';
import { reasonOf } from '../base/reason';
import type { JobKind } from './job-kind';
import { CLAIM_TIME, claimJob, finishJob, releaseJob, renewClaim } from './queue';

const FIRST_RETRY = 2 * SECOND;
const LONGEST_RETRY = 10 * MINUTE;

/** Claims a job, unless another server has, runs one slice of it, and records when it is next due. */
export async function claimAndRunSlice(
  deps: Services,
  kind: JobKind,
  id: string,
  cancel: AbortController,
): Promise<void> {
  const { db, clock, log } = deps;
  const startedAt = clock.now();
  const job = await claimJob(db, id, startedAt);
  if (!job) return;

  const heartbeat = setInterval(async () => {
    // If the database is away, the next renewal may still be in time.
    const isOurs = await renewClaim(db, job, clock.now()).catch(() => true);
    if (!isOurs) cancel.abort();
  }, CLAIM_TIME / 3);
  const result = await kind
    .runSlice(deps, { id, signal: cancel.signal })
    .catch((error) =>
      log.warn(error, `The job ${kind.name} failed, and will be tried again: ${reasonOf(error)}`),
    )
    .finally(() => clearInterval(heartbeat));

  if (result === undefined) {
    const wait = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** job.failures);
    await releaseJob(db, job, { runAt: clock.now() + wait, failures: job.failures + 1 });
  } else if (result === 'unfinished') {
    await releaseJob(db, job, { runAt: clock.now(), failures: 0 });
  } else if (kind.interval) {
    await releaseJob(db, job, { runAt: startedAt + kind.interval, failures: 0 });
  } else {
    await finishJob(db, job);
  }
}
