import { CdnRequestError, type Failure } from '../result';
import { pause } from '../transport/pause';
import { isTransient } from '../transport/transient';
import type { BrowsingCalls, Change, ChangeFilters } from './browsing';

const INTERVAL = 2000;

/** Proxies often cut a request that has been silent for 30 s. */
const WAIT_SECONDS = 25;
const TIMEOUT = 60_000;

export interface FollowOptions extends ChangeFilters {
  /** The `cursor` of the last batch that you dealt with, or `'now'`. By default, the oldest change. */
  cursor?: string;
  /** Milliseconds before asking again, after a fault. 2,000 by default. */
  interval?: number;
  /** Ends the loop, without an error. */
  signal?: AbortSignal;
}

export interface ChangeBatch {
  /** Oldest first, and never empty. */
  changes: Change[];
  /** Store it once the batch is dealt with, and start from it next time. */
  cursor: string;
}

export interface FollowingCalls {
  /**
   * The change feed as it happens, for `for await`. It waits out a network fault or a server's
   * restart, and throws a `CdnRequestError` for a refusal, such as a revoked key's.
   */
  follow(options?: FollowOptions): AsyncGenerator<ChangeBatch, void>;
}

export async function* follow(
  { changes }: BrowsingCalls,
  { cursor, interval = INTERVAL, signal, ...filters }: FollowOptions = {},
): AsyncGenerator<ChangeBatch, void> {
  while (!signal?.aborted) {
    // `now` is fixed at once. Otherwise a wait that is cut would start again from a later one.
    const wait = cursor === 'now' ? 0 : WAIT_SECONDS;
    const askedAt = performance.now();
    const page = await changes({ ...filters, cursor, wait }, { signal, timeout: TIMEOUT });
    if (!page.ok && !shouldKeepPolling(page)) throw new CdnRequestError(page);
    if (page.ok) cursor = page.data.nextCursor;
    if (page.ok && page.data.changes.length > 0) {
      yield { changes: page.data.changes, cursor: page.data.nextCursor };
    } else if (wait || !page.ok) await pause(askedAt + interval - performance.now(), signal);
  }
}

/** Only a refusal is thrown. An abort ends the loop at its next turn. */
function shouldKeepPolling(failed: Failure): boolean {
  const { status, error } = failed;
  return isTransient(failed) || status >= 500 || ['timeout', 'aborted'].includes(error.code);
}
