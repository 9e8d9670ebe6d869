import { bucketOf, bucketSize, bucketStarts } from '../rules/chart-buckets';
import type { components } from '../wire.gen';

export interface TrafficTotals {
  /** Uploads included. */
  requests: number;
  cacheHits: number;
  /** In bytes, without headers or multipart framing. */
  outgoing: number;
  incoming: number;
  /** In milliseconds, weighted by requests. */
  averageTime: number;
  /** Stored sizes less sent sizes, over what was transformed or minified. */
  savedBytes: number;
  uploads: number;
  imageOperations: number;
  /** The size of the memory cache in bytes, weighted by time, since the workspace began. */
  memoryUsage: number;
  statuses: Record<'2xx' | '3xx' | '4xx' | '5xx', number>;
}

export interface TrafficBucket extends TrafficTotals {
  start: Date;
  maxMemory: number;
}

export interface TrafficSeries {
  /** Every bucket of the range up to now, the empty ones too. */
  buckets: TrafficBucket[];
  totals: TrafficTotals;
  /** In milliseconds. On the day that clocks change, one bucket is an hour off it. */
  bucketSize: number;
  /** Whether any of it was made up by `stowage demo`. */
  isSample: boolean;
  /** False under a token with a root, since the memory cache is the whole workspace's. */
  hasMemory: boolean;
}

type Wire = components['schemas']['TrafficSeries'];

/** Fills the gaps: traffic with zeros, and memory with the last values before them. */
export function toSeries(
  { logs, memories, averageMemory, sample }: Wire,
  from: number,
  to: number,
  timeZone: string,
): TrafficSeries {
  const starts = bucketStarts(from, to, timeZone);
  function byBucket<Row extends { 'Time Period': string }>(rows: Row[]) {
    // A basic server's periods are its own, so several may fall in one bucket.
    const buckets = new Map<number, Row[]>();
    for (const row of rows) {
      const start = bucketOf(starts, Date.parse(row['Time Period']));
      const bucket = buckets.get(start) ?? [];
      bucket.push(row);
      buckets.set(start, bucket);
    }
    return buckets;
  }
  const [logAt, memoryAt] = [byBucket(logs), byBucket(memories)];
  // The server's clock may be ahead of this one.
  const now = Math.max(Date.now(), ...logAt.keys(), ...memoryAt.keys());

  let memory = { memoryUsage: 0, maxMemory: memories[0]?.['Average Max Memory'] ?? 1 };
  const buckets = starts
    .filter((start) => start <= now)
    .map((start) => {
      const rows = memoryAt.get(start);
      if (rows) {
        memory = {
          memoryUsage: mean(rows.map((row) => row['Average Memory Usage'])),
          maxMemory: mean(rows.map((row) => row['Average Max Memory'] ?? 1)),
        };
      }
      return { ...sum(logAt.get(start) ?? []), ...memory, start: new Date(start) };
    });

  // A basic server gives no average of its own.
  const memoryUsage = averageMemory ?? mean(buckets.map((bucket) => bucket.memoryUsage));
  return {
    buckets,
    totals: { ...sum(logs), memoryUsage },
    bucketSize: bucketSize(to - from),
    isSample: sample,
    hasMemory: averageMemory !== null,
  };
}

function sum(rows: Wire['logs']): Omit<TrafficTotals, 'memoryUsage'> {
  const total = (of: (row: Wire['logs'][number]) => number) =>
    rows.reduce((sofar, row) => sofar + of(row), 0);
  const status = (name: keyof TrafficTotals['statuses']) => total((row) => row.Statuses[name]);
  const requests = total((row) => row.Requests);
  return {
    requests,
    cacheHits: total((row) => row['Cache Hits']),
    outgoing: total((row) => row.Outgoing),
    incoming: total((row) => row.Incoming),
    averageTime: total((row) => row['Average Time'] * row.Requests) / requests || 0,
    savedBytes: total((row) => row['Saved Bytes']),
    uploads: total((row) => row.Uploads),
    imageOperations: total((row) => row['Image Operations']),
    statuses: {
      '2xx': status('2xx'),
      '3xx': status('3xx'),
      '4xx': status('4xx'),
      '5xx': status('5xx'),
    },
  };
}

function mean(values: number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length || 0;
}
