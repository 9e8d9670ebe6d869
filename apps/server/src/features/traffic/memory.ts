import type { z } from 'zod';
import type { Actor } from '../../base/actor';
import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import type { SeriesBody, TimeRange } from './schemas';
import { floorTo, QUARTER_HOUR } from './tables';

type Memory = Pick<z.infer<typeof SeriesBody>, 'memories' | 'averageMemory'>;

/**
 * The memory cache's size, weighted by time, from when the workspace began until now. A sample stands
 * for a minute, and a cache that was not sampled was empty. It is the whole workspace's, so a token
 * with another root gets none.
 */
export async function readMemory(
  { traffic, db, clock, memoryUsage }: Deps<'db' | 'traffic' | 'clock' | 'memoryUsage'>,
  { rootId }: Actor,
  range: TimeRange,
  starts: readonly number[],
): Promise<Memory> {
  const now = clock.now();
  // A range that ends "now" has ended a moment before it is read.
  const isCurrent = range.start <= now && now < range.end + MINUTE;
  const workspace = await db
    .selectFrom('workspaces')
    .select(['maxMemory', 'createdAt'])
    .where('id', '=', rootId)
    .executeTakeFirst();
  const describe = (start: number, bytes: number) => ({
    'Time Period': new Date(start).toISOString(),
    'Average Memory Usage': bytes,
    'Average Max Memory': workspace?.maxMemory || 1,
  });
  if (!workspace) {
    const present = isCurrent ? starts.filter((start) => start <= now).slice(-1) : [];
    return { memories: present.map((start) => describe(start, 0)), averageMemory: null };
  }

  const rows = await traffic
    .selectFrom('memory')
    .select(['start', 'bytes', 'samples'])
    .where('scopeId', '=', rootId)
    .where('start', '>=', floorTo(range.start, QUARTER_HOUR))
    .where('start', '<', range.end)
    .execute();
  const quarters = new Map(rows.map((row) => [row.start, row]));
  if (isCurrent) {
    const start = floorTo(Math.min(now, range.end - 1), QUARTER_HOUR);
    const { bytes = 0, samples = 0 } = quarters.get(start) ?? {};
    const present = memoryUsage().get(rootId) ?? 0;
    quarters.set(start, { start, bytes: bytes + present, samples: samples + 1 });
  }

  const life = { start: workspace.createdAt, end: now + 1 };
  const levels = Array.from(quarters.values(), ({ start, bytes, samples }) => {
    const span = overlap({ start, end: start + QUARTER_HOUR }, life);
    return { span, bytes: (bytes / samples) * Math.min(1, (samples * MINUTE) / lengthOf(span)) };
  });
  function meanOver(span: TimeRange): number {
    const area = levels.reduce((sum, it) => sum + it.bytes * lengthOf(overlap(it.span, span)), 0);
    return area / lengthOf(span) || 0;
  }

  const window = overlap(range, life);
  const memories = starts.flatMap((start, index) => {
    const span = overlap({ start, end: starts[index + 1] ?? range.end }, window);
    return lengthOf(span) > 0 ? describe(start, meanOver(span)) : [];
  });
  return { memories, averageMemory: meanOver(window) };
}

function overlap(a: TimeRange, b: TimeRange): TimeRange {
  return { start: Math.max(a.start, b.start), end: Math.min(a.end, b.end) };
}

function lengthOf({ start, end }: TimeRange): number {
  return Math.max(0, end - start);
}
