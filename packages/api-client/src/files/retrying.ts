import { type Failure, failure, type Result } from '../result';
import { pause } from '../transport/pause';
import { isTransient } from '../transport/transient';

/** The pauses between tries, in milliseconds. The last one repeats. */
const PAUSES = [250, 500, 1000, 2000, 3000];

export interface RetryOptions {
  signal?: AbortSignal;
  /** Milliseconds for which to go on trying while nothing gets through. */
  retryFor?: number;
  /** Called with true at each fault that is being waited out, and with false once that is over. */
  onWaiting?: (isWaiting: boolean) => void;
}

/** The host's `getToken` goes over the network too, so its failure is waited out as well. */
export function isRetryable(failed: Failure): boolean {
  return isTransient(failed) || failed.error.code === 'token_unavailable';
}

/**
 * Repeats a call through a cut connection, a 502, 503, 504 or 429, for a minute by default, and
 * heeds `Retry-After`. The call must be safe to repeat. It may report that it has `advanced`,
 * which starts that time afresh.
 */
export async function withRetries<Data>(
  call: (advanced: () => void) => Promise<Result<Data>>,
  { signal, retryFor = 60_000, onWaiting }: RetryOptions = {},
  shouldRetry = isRetryable,
): Promise<Result<Data>> {
  let failures = 0;
  let giveUpAt = 0;
  function advanced() {
    if (failures > 0) onWaiting?.(false);
    failures = 0;
  }

  for (;;) {
    let result = await call(advanced);
    if (!result.ok && shouldRetry(result)) {
      if (failures === 0) giveUpAt = Date.now() + retryFor;
      const left = giveUpAt - Date.now();
      if (left > 0 && (result.retryAfter ?? 0) <= retryFor) {
        onWaiting?.(true);
        const backoff = PAUSES[Math.min(failures++, PAUSES.length - 1)] as number;
        await pause(Math.max(result.retryAfter ?? 0, Math.min(backoff, left)), signal);
        if (!signal?.aborted) continue;
        result = failure('aborted', 'The call was cancelled.');
      }
    }
    advanced();
    return result;
  }
}
