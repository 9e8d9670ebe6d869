const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The longest range for each size of bucket. */
const SIZES = [
  [12 * HOUR, 15 * MINUTE],
  [48 * HOUR, HOUR],
  [4 * DAY, 4 * HOUR],
  [31 * DAY, DAY],
  [186 * DAY, 7 * DAY],
] as const;

/** The Unix epoch was a Thursday. Counting from a Monday makes weeks start on one. */
const FIRST_MONDAY = 4 * DAY;

/** Times in a traffic request are wall-clock times this far ahead of UTC. */
export const WIRE_TIME_OFFSET = 3 * HOUR;

/** The length of a chart's buckets, in milliseconds, for a range of this length. */
export function bucketSize(rangeLength: number): number {
  return SIZES.find(([longest]) => rangeLength <= longest)?.[1] ?? 30 * DAY;
}

/**
 * When each bucket of a range starts. They follow the clock in the time zone, so the day on which
 * it changes is one bucket of 23 or 25 hours, and an hour that happens twice is two buckets.
 */
export function bucketStarts(from: number, to: number, timeZone: string): number[] {
  const size = bucketSize(to - from);
  const offsetAt = zoneOffsets(timeZone);
  const firstOffset = offsetAt(from);
  const instantOf = (wall: number) =>
    wall - (size <= HOUR ? firstOffset : offsetAt(wall - offsetAt(wall)));

  let wall = Math.floor((from + firstOffset - FIRST_MONDAY) / size) * size + FIRST_MONDAY;
  const starts = [Math.min(from, instantOf(wall))];
  for (wall += size; instantOf(wall) < to; wall += size) starts.push(instantOf(wall));
  return starts;
}

/** The start of the bucket that a time falls in. */
export function bucketOf(starts: readonly number[], time: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? time) <= time) low = middle;
    else high = middle - 1;
  }
  return starts[low] ?? time;
}

/**
 * How far a zone's clock is ahead of UTC at an instant. Throws for a zone that doesn't exist, for
 * which `tzOffset` of @date-fns/tz gives NaN, or an offset where the name holds one (`Nowhere+05`).
 */
function zoneOffsets(timeZone: string): (time: number) => number {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  return (time) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(time)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
  };
}
