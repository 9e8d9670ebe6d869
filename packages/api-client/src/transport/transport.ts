import { failure, type Result } from '../result';
import type { CallOptions } from './call-options';
import {
  type ApiRequest,
  type Connection,
  type ConnectionOptions,
  createConnection,
} from './connection';
import type { Input, Output, Route } from './routes';

export interface Transport extends Connection {
  /** Makes one call, and turns its reply from the wire's shape into the public one. */
  call<R extends Route, Data>(
    route: R,
    input: Input<R> & Pick<ApiRequest, 'onSent'>,
    options: CallOptions | undefined,
    convert: (reply: Output<R>) => Data,
  ): Promise<Result<Data>>;
}

/** For a reply that needs no converting. */
export const asIs = <Data>(reply: Data): Data => reply;

/** For a reply that tells nothing but its status. */
export const nothing = (): undefined => undefined;

export function createTransport(options: ConnectionOptions): Transport {
  const connection = createConnection(options);
  return {
    ...connection,
    call: (route, input, callOptions = {}, convert) =>
      connection.send(toRequest(route, input), callOptions, async (response) => {
        const { status } = response;
        const text = await response.text();
        try {
          return { ok: true, status, data: convert(JSON.parse(text)) };
        } catch {
          return failure('unexpected_response', `The reply to ${route} is not Stowage's.`, status);
        }
      }),
  };
}

interface LooseInput extends Pick<ApiRequest, 'onSent'> {
  params?: unknown;
  query?: unknown;
  body?: unknown;
}

function toRequest(route: Route, { params, query, body, onSent }: LooseInput): ApiRequest {
  const [method = '', pattern = ''] = route.split(' ');
  const filled = pattern.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent((params as Record<string, string>)[name] ?? ''),
  );
  const given = Object.entries(query ?? {}).filter(([, value]) => value != null);
  const path = `/v1${filled}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
  if (body === undefined || body instanceof FormData) return { method, path, body, onSent };
  return {
    method,
    path,
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json' },
  };
}
