import type { Result } from '../result';
import { WIRE_TIME_OFFSET } from '../rules/chart-buckets';
import type { CallOptions } from '../transport/call-options';
import { asIs, type Transport } from '../transport/transport';
import type { components } from '../wire.gen';
import { type TrafficSeries, toSeries } from './series';

/** It takes in `from` and leaves out `to`, so adjoining ranges add up. It is widened to whole seconds. */
export interface TimeRange {
  from: Date;
  to: Date;
}

/** One delivered request, or one upload. */
export interface LogRow {
  id: number;
  date: Date;
  method: string;
  /** The file's path from the caller's root. */
  path: string;
  host: string;
  /** `image` for one that was transformed, and `preview` for one that a widget made to draw a file. */
  kind: 'image' | 'file' | 'upload' | 'preview';
  status: number;
  cache: 'HIT' | 'MISS' | 'BYPASS';
  optimized: boolean;
  /** In milliseconds. */
  time: number;
  sentBytes: number;
  receivedBytes: number;
  /** Null unless it was optimized. */
  savedBytes: number | null;
  /** Who uploaded, or whom the URL was signed for. */
  subject: string | null;
}

export interface LogQuery extends TimeRange {
  /** By date and newest first, by default. */
  sort?: 'date' | 'sent';
  order?: 'asc' | 'desc';
  kind?: LogRow['kind'];
  /** Text in the host or the path, in any case, or a file's URL. */
  search?: string;
  /** 20 by default, 1,000 at most. */
  limit?: number;
  cursor?: string;
}

export interface LogPage {
  rows: LogRow[];
  nextCursor: string | null;
  /** Set when a search, or an order by size, read only that many of the newest rows. */
  scanned: number | null;
  /** Whether the range had requests whose rows are no longer kept. */
  pruned: boolean;
}

export interface TopFile {
  path: string;
  requests: number;
  bytes: number;
}

export interface TrafficCalls {
  /** The range in buckets that follow a time zone's clock: by default, this runtime's. */
  series(
    query: TimeRange & { timeZone?: string },
    options?: CallOptions,
  ): Promise<Result<TrafficSeries>>;
  logs(query: LogQuery, options?: CallOptions): Promise<Result<LogPage>>;
  /** The newest 10,000 rows, in one reply. */
  rawLogs(range: TimeRange, options?: CallOptions): Promise<Result<LogRow[]>>;
  /** The most delivered files, ten by default. */
  topFiles(
    query: TimeRange & { by: 'requests' | 'bytes'; limit?: number },
    options?: CallOptions,
  ): Promise<Result<TopFile[]>>;
}

export function trafficCalls({ call }: Transport): TrafficCalls {
  return {
    series: ({ from, to, timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone }, options) =>
      call('POST /cdn/logs/traffic', { body: toWire({ from, to, timeZone }) }, options, (series) =>
        toSeries(series, ...wholeSeconds({ from, to }), timeZone),
      ),
    logs: (query, options) =>
      call('POST /cdn/logs/traffic/page', { body: toWire(query) }, options, (page) => ({
        ...page,
        rows: page.rows.map(toLogRow),
      })),
    rawLogs: (range, options) =>
      call('POST /cdn/logs/traffic/raw', { body: toWire(range) }, options, (rows) =>
        rows.map(toLogRow),
      ),
    topFiles: (query, options) =>
      call('POST /cdn/logs/traffic/top', { body: toWire(query) }, options, asIs),
  };
}

function wholeSeconds({ from, to }: TimeRange): [from: number, to: number] {
  return [Math.floor(from.getTime() / 1000) * 1000, Math.ceil(to.getTime() / 1000) * 1000];
}

function toWire<Query extends TimeRange>({ from, to, ...rest }: Query) {
  const [start, end] = wholeSeconds({ from, to });
  // An invalid date has no JSON. It goes as empty text, for the server to refuse by name.
  const wallClock = (time: number) =>
    (new Date(time + WIRE_TIME_OFFSET).toJSON() ?? '').slice(0, 19).replace('T', ' ');
  return { ...rest, start: wallClock(start), end: wallClock(end) };
}

function toLogRow({
  date,
  recievedBytes,
  beforeOptimized,
  afterOptimized,
  ...row
}: components['schemas']['LogRow']): LogRow {
  const savedBytes = row.optimized ? (beforeOptimized ?? 0) - (afterOptimized ?? 0) : null;
  const subject = row.subject ?? null;
  return { ...row, date: new Date(date), receivedBytes: recievedBytes, savedBytes, subject };
}
