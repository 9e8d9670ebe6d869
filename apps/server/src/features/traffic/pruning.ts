import { sql } from 'kysely';
import { DAY, MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import type { JobKind, SliceResult } from '../../jobs/job-kind';

const ROLLUP_DAYS = 400;

/** Rows go this many to a statement, so that recording never waits long for the writer. */
const STEP = 20_000;

export const pruneTrafficJob: JobKind = {
  name: 'prune-traffic',
  interval: 10 * MINUTE,
  runSlice: pruneTraffic,
};

/** Drops log rows past their age or their number, oldest first, and rollups after over a year. */
async function pruneTraffic({
  traffic,
  clock,
  config,
}: Deps<'config' | 'traffic' | 'clock'>): Promise<SliceResult> {
  const cutoff = clock.now() - config.trafficDays * DAY;
  const newest = traffic.selectFrom('hits').select((eb) => eb.fn.max('id').as('id'));
  const oldest = traffic.selectFrom('hits').select('id').orderBy('id').limit(STEP);
  const pruneOldest = traffic
    .deleteFrom('hits')
    .where('id', 'in', oldest)
    .where((eb) =>
      eb('at', '<', cutoff).or('id', '<=', sql<number>`${newest} - ${config.trafficRows}`),
    );
  if ((await pruneOldest.executeTakeFirst()).numDeletedRows > 0n) return 'unfinished';

  // By scope, since that is how the rollups are ordered.
  const scopes = await traffic.selectFrom('minutes').select('scopeId').distinct().execute();
  for (const { scopeId } of scopes) {
    for (const table of ['minutes', 'fileHours', 'memory'] as const) {
      await traffic
        .deleteFrom(table)
        .where('scopeId', '=', scopeId)
        .where('start', '<', clock.now() - ROLLUP_DAYS * DAY)
        .execute();
    }
  }
  return 'finished';
}
