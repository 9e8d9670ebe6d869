import { type Failure, failure, type Result } from '../result';
import { parseJson } from './attempt';
import type { CallOptions } from './call-options';
import type { ApiRequest, Connection } from './connection';
import type { Input, Output, Route } from './routes';

export type CallInput<R extends Route> = Input<R> & Pick<ApiRequest, 'onSent'>;

/** Makes one call, and gives its reply in the wire's shape. */
export type Exchange = <R extends Route>(
  route: R,
  input: CallInput<R>,
  options: CallOptions,
) => Promise<Result<Output<R>>>;

/** Sends each call to the route of its name. */
export function directExchange(connection: Connection): Exchange {
  return <R extends Route>(route: R, input: CallInput<R>, options: CallOptions) =>
    connection.send<Output<R>>(toRequest(route, input, options), options, async (response) => {
      const { status } = response;
      const text = await response.text();
      // A page in place of a reply, such as a wrong `baseUrl` gives, must not pass for a success.
      if (text.trimStart().startsWith('<')) return unexpectedReply(route, status);
      return { ok: true, status, data: parseJson(text) as Output<R> };
    });
}

export function unexpectedReply(route: Route, status: number): Failure {
  return failure('unexpected_response', `The reply to ${route} is not Stowage's.`, status);
}

interface LooseInput extends Pick<ApiRequest, 'onSent'> {
  params?: unknown;
  query?: unknown;
  body?: unknown;
}

function toRequest(
  route: Route,
  { params, query, body, onSent }: LooseInput,
  { idempotencyKey }: CallOptions,
): ApiRequest {
  const [method = '', pattern = ''] = route.split(' ');
  const filled = pattern.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent((params as Record<string, string>)[name] ?? ''),
  );
  const given = Object.entries(query ?? {}).filter(([, value]) => value != null);
  const path = `/v1${filled}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
  const headers = idempotencyKey ? { 'idempotency-key': idempotencyKey } : undefined;
  if (body === undefined || body instanceof FormData)
    return { method, path, headers, body, onSent };
  return {
    method,
    path,
    body: JSON.stringify(body),
    headers: { ...headers, 'content-type': 'application/json' },
  };
}
