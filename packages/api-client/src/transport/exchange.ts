import { type Failure, failure, type Result } from '../result';
import { parseJson } from './attempt';
import type { CallOptions } from './call-options';
import type { ApiRequest, Connection } from './connection';
import { pause } from './pause';
import type { Input, Output, Route } from './routes';

export type CallInput<R extends Route> = Input<R> & Pick<ApiRequest, 'progress'>;

/** Makes one call, and gives its reply in the wire's shape. */
export type Exchange = <R extends Route>(
  route: R,
  input: CallInput<R>,
  options: CallOptions,
) => Promise<Result<Output<R>>>;

/** The most milliseconds for which a call waits out its caller's rate limit. */
const RATE_LIMIT_PATIENCE = 30_000;

/** Sends each call to the route of its name. */
export function directExchange(connection: Connection): Exchange {
  return async <R extends Route>(route: R, input: CallInput<R>, options: CallOptions) => {
    const request = toRequest(route, input, options);
    async function read(response: Response): Promise<Result<Output<R>>> {
      const { status } = response;
      const text = await response.text();
      // A page in place of a reply, such as a wrong `baseUrl` gives, must not pass for a success.
      if (text.trimStart().startsWith('<')) return unexpectedReply(route, status);
      return { ok: true, status, data: parseJson(text) as Output<R> };
    }

    // An upload does its own waiting, and says so.
    let patience = route.endsWith('/upload') ? 0 : (options.timeout ?? RATE_LIMIT_PATIENCE);
    for (;;) {
      const reply = await connection.send(request, options, read);
      if (reply.ok || reply.error.code !== 'too_many_requests') return reply;
      const wait = reply.retryAfter || 1000;
      patience -= wait;
      if (patience < 0) return reply;
      await pause(wait, options.signal);
    }
  };
}

export function unexpectedReply(route: Route, status: number): Failure {
  return failure('unexpected_response', `The reply to ${route} is not Stowage's.`, status);
}

interface LooseInput extends Pick<ApiRequest, 'progress'> {
  params?: unknown;
  query?: unknown;
  body?: unknown;
}

function toRequest(
  route: Route,
  { params, query, body, progress }: LooseInput,
  { idempotencyKey }: CallOptions,
): ApiRequest {
  const [method = '', pattern = ''] = route.split(' ');
  const filled = pattern.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent((params as Record<string, string>)[name] ?? ''),
  );
  const given = Object.entries(query ?? {}).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, value]),
  );
  const path = `/v1${filled}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
  const headers = idempotencyKey ? { 'idempotency-key': idempotencyKey } : undefined;
  if (body === undefined || body instanceof FormData)
    return { method, path, headers, body, progress };
  return {
    method,
    path,
    body: JSON.stringify(body),
    headers: { ...headers, 'content-type': 'application/json' },
  };
}
