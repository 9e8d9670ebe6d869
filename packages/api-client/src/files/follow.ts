import { CdnRequestError, type Failure } from '../result';
import { pause } from '../transport/pause';
import { isTransient } from '../transport/transient';
import type { BrowsingCalls, Change } from './browsing';

const INTERVAL = 2000;
const TIMEOUT = 30_000;

export interface FollowOptions {
  /** The `cursor` of the last batch that you dealt with. Without it, the feed starts 30 days ago. */
  cursor?: string;
  /** Milliseconds between asking, while there is nothing new. 2,000 by default. */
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
   * The change feed, for `for await`. It waits out a network fault or a server's restart, and
   * throws a `CdnRequestError` for a refusal, such as a revoked key's.
   */
  follow(options?: FollowOptions): AsyncGenerator<ChangeBatch, void>;
}

export function followingCalls({ changes }: BrowsingCalls): FollowingCalls {
  return {
    async *follow({ cursor, interval = INTERVAL, signal } = {}) {
      while (!signal?.aborted) {
        const page = await changes({ cursor }, { signal, timeout: TIMEOUT });
        if (!page.ok && !shouldKeepPolling(page)) throw new CdnRequestError(page);
        if (page.ok) cursor = page.data.nextCursor;
        if (page.ok && page.data.changes.length > 0) {
          yield { changes: page.data.changes, cursor: page.data.nextCursor };
        } else await pause(interval, signal);
      }
    },
  };
}

/** Only a refusal is thrown. An abort ends the loop at its next turn. */
function shouldKeepPolling(failed: Failure): boolean {
  const { status, error } = failed;
  return isTransient(failed) || status >= 500 || ['timeout', 'aborted'].includes(error.code);
}
