import { bucketOf, bucketStarts } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import type { z } from 'zod';
import { type Actor, requirePermission } from '../actor';
import { HOUR, MINUTE } from '../clock';
import type { Deps } from '../deps';
import { groupBy } from '../group-by';
import type { MemoryUsage } from './recorder';
import type { SeriesBody, SeriesQuery, TimeRange, TopQuery } from './schemas';
import { addMetrics, floorTo, METRICS, type Metrics, noMetrics, QUARTER_HOUR } from './tables';

type Series = z.infer<typeof SeriesBody>;

/** Reads rollups alone, so it is exact to the minute, and costs the same for any number of requests. */
export async function readSeries(
  deps: Deps,
  actor: Actor,
  query: z.infer<typeof SeriesQuery>,
  memoryUsage: MemoryUsage,
): Promise<Series> {
  requirePermission(actor, 'analytics:read');
  const starts = bucketStarts(query.start, query.end, query.timeZone);
  const quarters = await deps.traffic
    .selectFrom('minutes')
    .select(sql<number>`min(start)`.as('start'))
    .select(METRICS.map((name) => sql<number>`sum(${sql.ref(name)})`.as(name)))
    .where('scopeId', '=', actor.rootId)
    .where((eb) => eb.between('start', floorTo(query.start, MINUTE), query.end))
    .groupBy(sql`start / ${sql.lit(QUARTER_HOUR)}`)
    .orderBy(sql`min(start)`)
    .execute();

  const buckets = groupBy(quarters, ({ start }) => bucketOf(starts, start));
  return {
    logs: Array.from(buckets, ([start, rows]) => describeBucket(start, rows)),
    memories: await readMemory(deps, actor, query, starts, memoryUsage),
    sample: quarters.some(({ samples }) => samples > 0),
  };
}

/** Exact to the hour. */
export function readTopFiles(
  { traffic }: Deps,
  actor: Actor,
  { start, end, by, limit }: z.infer<typeof TopQuery>,
) {
  requirePermission(actor, 'analytics:read');
  return traffic
    .selectFrom('fileHours')
    .select(({ fn }) => [
      'path',
      fn.sum<number>('requests').as('requests'),
      fn.sum<number>('bytes').as('bytes'),
    ])
    .where('scopeId', '=', actor.rootId)
    .where((eb) => eb.between('start', floorTo(start, HOUR), end))
    .groupBy('path')
    .orderBy(({ fn }) => fn.sum(by), 'desc')
    .orderBy('path')
    .limit(limit)
    .execute();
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

/** The cache is the whole workspace's, so a confined token finds no samples and no limit. */
async function readMemory(
  { traffic, db, clock }: Deps,
  { rootId }: Actor,
  { start, end }: TimeRange,
  starts: readonly number[],
  memoryUsage: MemoryUsage,
): Promise<Series['memories']> {
  const workspace = await db
    .selectFrom('workspaces')
    .select('maxMemory')
    .where('id', '=', rootId)
    .executeTakeFirst();
  const rows = await traffic
    .selectFrom('memory')
    .select(['start', 'bytes', 'samples'])
    .where('scopeId', '=', rootId)
    .where((eb) => eb.between('start', floorTo(start, QUARTER_HOUR), end))
    .orderBy('start')
    .execute();
  // A range that ends "now" has ended a moment before it is read.
  const now = clock.now();
  if (start <= now && now < end + MINUTE)
    rows.push({ start: now, bytes: memoryUsage().get(rootId) ?? 0, samples: 1 });

  return Array.from(
    groupBy(rows, (row) => bucketOf(starts, row.start)),
    ([bucket, samples]) => {
      const total = (name: 'bytes' | 'samples') => samples.reduce((sum, row) => sum + row[name], 0);
      return {
        'Time Period': new Date(bucket).toISOString(),
        'Average Memory Usage': total('bytes') / total('samples'),
        'Average Max Memory': workspace?.maxMemory || 1,
      };
    },
  );
}
