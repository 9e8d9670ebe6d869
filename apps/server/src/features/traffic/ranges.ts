import { MINUTE } from '../../base/clock';
import type { TrafficDb } from '../../db/tables';
import type { TimeRange } from './schemas';
import { floorTo } from './tables';

// A range takes in its start and leaves out its end, so adjoining ranges add up. Rollups cover the
// whole minutes or hours within it, and the log's rows what is left at each end.

/** The time from which a scope's log has every row. Before it, some have been pruned. */
export async function findLogStart(traffic: TrafficDb, scopeId: string): Promise<number> {
  const hits = traffic.selectFrom('hits').where('scopeId', '=', scopeId);
  const oldest = await hits.select('at').orderBy('at').limit(1).executeTakeFirst();
  const firstMinute = oldest ? floorTo(oldest.at, MINUTE) : Number.MAX_SAFE_INTEGER;
  const minutes = await traffic
    .selectFrom('minutes')
    .select(['start', 'requests'])
    .where('scopeId', '=', scopeId)
    .where('start', '<=', firstMinute)
    .orderBy('start', 'desc')
    .limit(2)
    .execute();

  if (minutes[0]?.start === firstMinute) {
    const { kept } = await hits
      .select(({ fn }) => fn.countAll<number>().as('kept'))
      .where('at', '<', firstMinute + MINUTE)
      .executeTakeFirstOrThrow();
    if (kept >= minutes[0].requests) minutes.shift();
  }
  return minutes[0] ? minutes[0].start + MINUTE : 0;
}

/** The whole periods within a range, and its ends. An end is left out where the log is not whole. */
export function splitRange({ start, end }: TimeRange, period: number, logStart: number) {
  const first = Math.min(ceilTo(start, period), end);
  const last = Math.max(floorTo(end, period), first);
  const ends = [
    { start, end: first },
    { start: last, end },
  ];
  return {
    whole: { start: first, end: last },
    ends: ends.filter((part) => part.start < part.end && part.start >= logStart),
  };
}

/** Moves an end that the log can't place to the next whole minute, so no request is lost or doubled. */
export function roundWherePruned({ start, end }: TimeRange, logStart: number): TimeRange {
  const round = (time: number) => (time < logStart ? ceilTo(time, MINUTE) : time);
  return { start: round(start), end: round(end) };
}

export function hitsWithin(traffic: TrafficDb, scopeId: string, { start, end }: TimeRange) {
  return traffic
    .selectFrom('hits')
    .where('scopeId', '=', scopeId)
    .where('at', '>=', start)
    .where('at', '<', end);
}

function ceilTo(time: number, period: number): number {
  return Math.ceil(time / period) * period;
}
