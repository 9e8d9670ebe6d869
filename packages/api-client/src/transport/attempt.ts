import { type CdnError, type Failure, failure, type Result } from '../result';
import type { CallOptions } from './call-options';

/**
 * Runs a call so that it never rejects: an abort, a time-out and a network fault are results.
 *
 * The caller's signal is followed by hand, because `AbortSignal.any` can't let go of it. An abort
 * after the call's end would still reach `run`'s listeners, and on Node 20 each call would leak for
 * as long as that signal lives, as `files.follow`'s does.
 */
export async function attempt<Data>(
  { signal, timeout }: CallOptions,
  unreachable: string,
  run: (signal: AbortSignal, stop: (reason: Failure) => void) => Promise<Result<Data>>,
): Promise<Result<Data>> {
  const aborted = failure('aborted', 'The call was cancelled.');
  if (signal?.aborted) return aborted;

  const controller = new AbortController();
  let settle: (result: Result<Data>) => void;
  function stop(reason: Failure) {
    settle(reason);
    controller.abort();
  }
  const abort = () => stop(aborted);
  const timer =
    timeout && setTimeout(stop, timeout, failure('timeout', `No reply came within ${timeout} ms.`));
  signal?.addEventListener('abort', abort);

  const result = await new Promise<Result<Data>>((resolve) => {
    settle = resolve;
    run(controller.signal, stop).then(resolve, () => resolve(failure('network', unreachable)));
  });
  clearTimeout(timer);
  signal?.removeEventListener('abort', abort);
  return result;
}

/** Reads a refusal. One that the API would never send, such as a proxy's page, gets a code too. */
export async function readFailure(response: Response): Promise<Failure> {
  const body = parseJson(await response.text()) as Partial<CdnError> | undefined;
  const { status } = response;
  const error: CdnError = body?.message
    ? { ...body, code: body.code ?? 'unexpected_response', message: body.message }
    : { code: 'unexpected_response', message: `The server gave an unexpected ${status} reply.` };
  const retryAfter = readRetryAfter(response.headers.get('retry-after') ?? '');
  return { ok: false, status, error, ...(retryAfter > 0 && { retryAfter }) };
}

/** It is a number of seconds, or a date. */
function readRetryAfter(header: string): number {
  return /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
