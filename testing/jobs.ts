import { ALL_JOBS } from '../apps/server/src/app/features';
import { enqueueRecurring } from '../apps/server/src/jobs/queue';

/** Sweeps, prunes and expires now, to the end, as the server does every ten minutes. */
export async function runRecurringJobs({ deps: { db, clock, jobs } }) {
  await jobs.drain();
  await enqueueRecurring(db, ALL_JOBS, clock.now());
  await jobs.drain();
}
