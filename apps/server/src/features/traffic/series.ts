import { bucketOf, bucketStarts } from '@stowage/api-client/rules';
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { z } from 'zod';
import { type Actor, requirePermission } from '../../base/actor';
import { HOUR, MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { groupBy } from '../../base/group-by';
import type { TrafficDb } from '../../db/tables';
import { snapshotOf } from '../../db/transactions';
import { SAMPLE_HOST } from './batch';
import { readMemory } from './memory';
import { findLogStart, hitsWithin, roundWherePruned, splitRange } from './ranges';
import type { SeriesBody, SeriesQuery, TimeRange, TopQuery } from './schemas';
import { inReadableFolders, isRootPartlyHidden } from './sight';
import { addMetrics, METRICS, type Metrics, noMetrics, QUARTER_HOUR } from './tables';

type Series = z.infer<typeof SeriesBody>;

const countWhere = (condition: Expression<unknown>) =>
  sql<number>`count(*) filter (where ${condition})`;

/** What `Batch` sums for the rollups, from the log's rows. */
const SUMS_OF_HITS: Record<keyof Metrics, RawBuilder<number>> = {
  requests: sql`count(*)`,
  cacheHits: countWhere(sql`cache = 'HIT'`),
  outgoing: sql`sum("sentBytes")`,
  incoming: sql`sum("receivedBytes")`,
  duration: sql`sum(duration)`,
  savedBytes: sql`coalesce(sum("originalBytes" - "sentBytes"), 0)`,
  uploads: countWhere(sql`kind = 'upload'`),
  imageOperations: countWhere(sql`kind = 'image'`),
  redirects: countWhere(sql`status between 300 and 399`),
  clientErrors: countWhere(sql`status between 400 and 499`),
  serverErrors: countWhere(sql`status >= 500`),
  samples: countWhere(sql`host = ${SAMPLE_HOST}`),
};

/** Reads rollups, and the log's rows for at most a minute at each end. */
export async function readSeries(
  deps: Deps<'db' | 'traffic' | 'clock' | 'memoryUsage'>,
  actor: Actor,
  query: z.infer<typeof SeriesQuery>,
): Promise<Series> {
  requirePermission(actor, 'analytics:read');
  if (isRootPartlyHidden(actor)) {
    throw new Refusal(
      'forbidden',
      "The totals count the whole root, and this token's grants hide some of it. It can still read the log and the top files.",
    );
  }
  const starts = bucketStarts(query.start, query.end, query.timeZone);
  const sums = await snapshotOf(deps.traffic).execute((traffic) =>
    readSums(traffic, actor.rootId, query),
  );
  const buckets = groupBy(sums, ({ start }) => bucketOf(starts, start));
  return {
    logs: Array.from(buckets, ([start, rows]) => describeBucket(start, rows)),
    ...(await readMemory(deps, actor, query, starts)),
    sample: sums.some(({ samples }) => samples > 0),
  };
}

export async function readTotals(deps: Deps<'traffic'>, scopeId: string, range: TimeRange) {
  const sums = await snapshotOf(deps.traffic).execute((traffic) =>
    readSums(traffic, scopeId, range),
  );
  const totals = noMetrics();
  for (const sum of sums) addMetrics(totals, sum);
  return totals;
}

/** In order of time, and each within one quarter of an hour. */
async function readSums(traffic: TrafficDb, scopeId: string, range: TimeRange) {
  const logStart = await findLogStart(traffic, scopeId);
  const { whole, ends } = splitRange(roundWherePruned(range, logStart), MINUTE, logStart);
  const sums = await traffic
    .selectFrom('minutes')
    .select(sql<number>`min(start)`.as('start'))
    .select(METRICS.map((name) => sql<number>`sum(${sql.ref(name)})`.as(name)))
    .where('scopeId', '=', scopeId)
    .where('start', '>=', whole.start)
    .where('start', '<', whole.end)
    .groupBy(sql`start / ${sql.lit(QUARTER_HOUR)}`)
    .execute();

  for (const end of ends) {
    const sum = await hitsWithin(traffic, scopeId, end)
      .select(METRICS.map((name) => SUMS_OF_HITS[name].as(name)))
      .executeTakeFirstOrThrow();
    if (sum.requests > 0) sums.push({ ...sum, start: end.start });
  }
  return sums.sort((a, b) => a.start - b.start);
}

/** Where the log has been pruned, only the whole hours within the range count. */
export function readTopFiles(deps: Deps<'traffic'>, actor: Actor, query: z.infer<typeof TopQuery>) {
  requirePermission(actor, 'analytics:read');
  const { rootId: scopeId } = actor;
  return snapshotOf(deps.traffic).execute(async (traffic) => {
    const { whole, ends } = splitRange(query, HOUR, await findLogStart(traffic, scopeId));
    let rows = traffic
      .selectFrom('fileHours')
      .select(['path', 'requests', 'bytes'])
      .where('scopeId', '=', scopeId)
      .where('start', '>=', whole.start)
      .where('start', '<', whole.end);
    for (const end of ends) {
      rows = rows.unionAll(
        hitsWithin(traffic, scopeId, end)
          .select(['path', sql.lit(1).as('requests'), 'sentBytes as bytes'])
          .where('status', '<', 400)
          .where('kind', 'in', ['image', 'file']),
      );
    }

    const isShown = isRootPartlyHidden(actor)
      ? await inReadableFolders(traffic, actor, rows)
      : sql.lit(true);
    return traffic
      .selectFrom(rows.as('delivered'))
      .where(isShown)
      .select(({ fn }) => [
        'path',
        fn.sum<number>('requests').as('requests'),
        fn.sum<number>('bytes').as('bytes'),
      ])
      .groupBy('path')
      .orderBy(({ fn }) => fn.sum(query.by), 'desc')
      .orderBy('path')
      .limit(query.limit)
      .execute();
  });
}

function describeBucket(start: number, rows: readonly Metrics[]): Series['logs'][number] {
  const sum = noMetrics();
  for (const row of rows) addMetrics(sum, row);
  const { requests, redirects, clientErrors, serverErrors } = sum;
  return {
    'Time Period': new Date(start).toISOString(),
    Outgoing: sum.outgoing,
    Incoming: sum.incoming,
    'Average Time': sum.duration / requests,
    'Saved Bytes': sum.savedBytes,
    Uploads: sum.uploads,
    'Image Operations': sum.imageOperations,
    Requests: requests,
    'Cache Hits': sum.cacheHits,
    Statuses: {
      '2xx': requests - redirects - clientErrors - serverErrors,
      '3xx': redirects,
      '4xx': clientErrors,
      '5xx': serverErrors,
    },
  };
}
