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

/** Requests that have not been written yet. Past `maxRows` their rows are dropped, but not their sums. */
export class Batch {
  readonly hits: Hit[] = [];
  readonly totals = new Map<string, MinuteTotal>();
  /** Identifies the last transaction that tried to commit it, whose outcome may be unknown. */
  receipt: string | undefined;
  /** Hits on one cached URL share their `folderIds`, which finds the total faster than its key. */
  readonly #lastTotals = new WeakMap<Hit['folderIds'], MinuteTotal>();

  constructor(readonly maxRows: number) {}

  /** Runs for every request that is served. */
  add(hit: Hit): void {
    if (this.hits.length < this.maxRows) this.hits.push(hit);

    const { status } = hit;
    const { metrics } = this.#totalOf(hit);
    metrics.requests++;
    metrics.outgoing += hit.sentBytes;
    metrics.incoming += hit.receivedBytes;
    metrics.duration += hit.duration;
    if (hit.originalBytes !== null) metrics.savedBytes += hit.originalBytes - hit.sentBytes;
    if (hit.cache === 'HIT') metrics.cacheHits++;
    if (hit.kind === 'upload') metrics.uploads++;
    if (hit.kind === 'image') metrics.imageOperations++;
    if (hit.host === SAMPLE_HOST) metrics.samples++;
    if (status >= 500) metrics.serverErrors++;
    else if (status >= 400) metrics.clientErrors++;
    else if (status >= 300) metrics.redirects++;
  }

  #totalOf(hit: Hit): MinuteTotal {
    const { workspaceId, folderIds } = hit;
    const start = floorTo(hit.at, MINUTE);
    const path = hit.status < 400 && hit.kind !== 'preview' ? hit.path : null;
    const last = this.#lastTotals.get(folderIds);
    if (last?.start === start && last.path === path && last.workspaceId === workspaceId)
      return last;

    const key = `${folderIds.at(-1) ?? workspaceId} ${start} ${path}`;
    const total = this.totals.get(key) ?? {
      workspaceId,
      folderIds,
      start,
      path,
      metrics: noMetrics(),
    };
    this.totals.set(key, total);
    this.#lastTotals.set(folderIds, total);
    return total;
  }
}
