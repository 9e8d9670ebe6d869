import { MINUTE } from '../../base/clock';
import type { Hit } from '../../base/events';
import { floorTo, type Metrics, noMetrics } from './tables';

/** The host of the requests that `stowage demo` makes up. No real request can have it. */
export const SAMPLE_HOST = 'sample data';

/** The sums for one file in one minute. */
export interface MinuteTotal extends Pick<Hit, 'workspaceId' | 'folderIds'> {
  start: number;
  /** Null for previews, and for refused requests, whose paths are anyone's to choose. */
  path: string | null;
  metrics: Metrics;
}

/** Requests within one minute that differ only in when they came and how long they took. */
export interface HitGroup {
  first: Hit;
  total: MinuteTotal;
  /** For each, its duration in microseconds times `MINUTE`, plus its milliseconds into the minute. */
  timings: number[];
}

/**
 * Requests that have not been written yet. Past `maxRows` their rows are dropped, but not their sums.
 * Most repeat an earlier one, and are kept and sent to the database as a single number.
 */
export class Batch {
  readonly groups = new Map<string, HitGroup>();
  readonly totals = new Map<string, MinuteTotal>();
  /** Identifies the last transaction that tried to commit it, whose outcome may be unknown. */
  receipt: string | undefined;
  #rows = 0;
  /** Hits on one cached URL share their `folderIds`, which finds the group faster than its key. */
  readonly #lastGroups = new WeakMap<Hit['folderIds'], HitGroup>();

  constructor(readonly maxRows: number) {}

  /** Runs for every request that is served. */
  add(hit: Hit): void {
    const start = floorTo(hit.at, MINUTE);
    const microseconds = Math.round(hit.duration * 1000);
    const group = this.#rows++ < this.maxRows ? this.#groupOf(hit, start) : undefined;
    group?.timings.push(microseconds * MINUTE + (hit.at - start));

    const { status } = hit;
    const { metrics } = group?.total ?? this.#totalOf(hit, start);
    metrics.requests++;
    metrics.outgoing += hit.sentBytes;
    metrics.incoming += hit.receivedBytes;
    metrics.duration += microseconds / 1000;
    if (hit.originalBytes !== null) metrics.savedBytes += hit.originalBytes - hit.sentBytes;
    if (hit.cache === 'HIT') metrics.cacheHits++;
    if (hit.kind === 'upload') metrics.uploads++;
    if (hit.kind === 'image') metrics.imageOperations++;
    if (hit.host === SAMPLE_HOST) metrics.samples++;
    if (status >= 500) metrics.serverErrors++;
    else if (status >= 400) metrics.clientErrors++;
    else if (status >= 300) metrics.redirects++;
  }

  #groupOf(hit: Hit, start: number): HitGroup {
    const last = this.#lastGroups.get(hit.folderIds);
    if (last?.total.start === start && isRepeat(hit, last.first)) return last;

    const { workspaceId, folderIds, kind, method, host, path, status, cache } = hit;
    const sizes = `${hit.sentBytes} ${hit.receivedBytes} ${hit.originalBytes}`;
    const who = JSON.stringify(hit.subject);
    const place = `${workspaceId} ${folderIds.join()} ${host} ${path}`;
    const key = `${start} ${kind} ${method} ${status} ${cache} ${sizes} ${who} ${place}`;
    const group = this.groups.get(key) ?? {
      first: hit,
      total: this.#totalOf(hit, start),
      timings: [],
    };
    this.groups.set(key, group);
    this.#lastGroups.set(folderIds, group);
    return group;
  }

  #totalOf(hit: Hit, start: number): MinuteTotal {
    const { workspaceId, folderIds } = hit;
    const path = hit.status < 400 && hit.kind !== 'preview' ? hit.path : null;
    const key = `${folderIds.at(-1) ?? workspaceId} ${start} ${path}`;
    const total = this.totals.get(key) ?? {
      workspaceId,
      folderIds,
      start,
      path,
      metrics: noMetrics(),
    };
    this.totals.set(key, total);
    return total;
  }
}

/** For two hits with the same `folderIds`. */
function isRepeat(a: Hit, b: Hit): boolean {
  return (
    a.workspaceId === b.workspaceId &&
    a.kind === b.kind &&
    a.method === b.method &&
    a.host === b.host &&
    a.path === b.path &&
    a.status === b.status &&
    a.cache === b.cache &&
    a.sentBytes === b.sentBytes &&
    a.receivedBytes === b.receivedBytes &&
    a.originalBytes === b.originalBytes &&
    a.subject === b.subject
  );
}
