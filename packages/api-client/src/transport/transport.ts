import { type Failure, failure, type Result } from '../result';
import { attempt, readReply } from './attempt';
import type { CallOptions } from './call-options';
import { postForm, streamForm } from './progress';
import type { Input, Output, Route } from './routes';
import { createTokenSource, type Token } from './tokens';

export interface ConnectionOptions {
  /** The server's origin, such as `https://files.example.com`. */
  baseUrl: string;
  /**
   * Fetches an embed token from your backend. The token is kept in memory, and renewed 30 seconds
   * before it expires and once more if the server refuses it.
   */
  getToken?: () => Promise<string>;
  /** For servers only. With neither this nor `getToken`, calls use the session cookie. */
  apiKey?: string;
  /** Named on every call. By default, the one that the user chose last. */
  workspaceId?: string;
  /** Replaces the global `fetch`, for uploads too. */
  fetch?: typeof fetch;
}

export interface SendOptions extends CallOptions {
  /** Called with the bytes of a form sent so far. */
  onSent?: (bytes: number) => void;
}

export interface Transport {
  /** Makes one call, and turns its reply from the wire's shape into the public one. */
  call<R extends Route, Data>(
    route: R,
    input: Input<R>,
    options: SendOptions | undefined,
    convert: (reply: Output<R>) => Data,
  ): Promise<Result<Data>>;
  fetch: typeof fetch;
  onIdentityChange(listener: () => void): () => void;
}

/** For a reply that needs no converting. */
export const asIs = <Data>(reply: Data): Data => reply;

/** For a reply that tells nothing but its status. */
export const nothing = (): undefined => undefined;

export function createTransport(connection: ConnectionOptions): Transport {
  const { getToken, apiKey, workspaceId } = connection;
  const baseUrl = connection.baseUrl.replace(/\/+$/, '');
  const usesCookie = !getToken && !apiKey;
  const send: typeof fetch = (...request) => (connection.fetch ?? fetch)(...request);

  const identityListeners = new Set<() => void>();
  const tokens =
    getToken &&
    createTokenSource(getToken, () => {
      for (const listener of [...identityListeners]) listener();
    });
  function onIdentityChange(listener: () => void) {
    identityListeners.add(listener);
    return () => void identityListeners.delete(listener);
  }

  async function exchange(
    route: Route,
    input: Input<Route>,
    signal: AbortSignal,
    { onSent }: SendOptions,
    token?: Token,
  ) {
    signal.throwIfAborted();
    const [method, path = ''] = route.split(' ');
    const url = `${baseUrl}/v1${fillPath(path, input)}`;
    const bearer = token?.value ?? apiKey;
    const antiForgery = usesCookie && readAntiForgeryCookie();
    const headers: Record<string, string> = {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(antiForgery && { 'x-xsrf-token': antiForgery }),
      ...(workspaceId && { 'x-workspace-id': workspaceId }),
    };
    const request = {
      method,
      headers,
      signal,
      credentials: usesCookie ? 'include' : 'omit',
    } as const;

    const { body } = input;
    if (body instanceof FormData) {
      if (!onSent) return send(url, { ...request, body });
      const hasXhr = !connection.fetch && typeof XMLHttpRequest !== 'undefined';
      return hasXhr
        ? postForm(url, { ...request, body }, onSent)
        : streamForm(send, url, { ...request, body }, onSent);
    }
    if (body) headers['content-type'] = 'application/json';
    return send(url, { ...request, body: body && JSON.stringify(body) });
  }

  async function authorised(
    run: (token?: Token) => Promise<Response>,
    refused?: Token,
  ): Promise<Result<unknown>> {
    const token = await tokens?.get(refused).catch(tokenFailure);
    if (token && 'error' in token) return token;
    const result = await readReply(await run(token));
    return token && !refused && result.status === 401 ? authorised(run, token) : result;
  }

  return {
    fetch: send,
    onIdentityChange,

    async call(route, input, options = {}, convert) {
      const hint =
        usesCookie && isCrossOrigin(baseUrl)
          ? ' From another site, pass getToken: cookies do not cross sites.'
          : '';
      const result = await attempt(
        options,
        `${baseUrl || 'The server'} could not be reached.${hint}`,
        (signal, stop) => {
          // What was begun for one customer must never be finished as another.
          const unsubscribe = onIdentityChange(() =>
            stop(failure('identity_changed', 'The token is now for someone else.')),
          );
          return authorised((token) =>
            exchange(route, input as Input<Route>, signal, options, token),
          ).finally(unsubscribe);
        },
      );
      if (!result.ok) return result;
      try {
        return { ...result, data: convert(result.data as Output<typeof route>) };
      } catch {
        return failure(
          'unexpected_response',
          `The reply to ${route} has an unknown shape.`,
          result.status,
        );
      }
    },
  };
}

function fillPath(path: string, { params, query }: { params?: unknown; query?: unknown }): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent((params as Record<string, string>)[name] ?? ''),
  );
  const given = Object.entries(query ?? {}).filter(([, value]) => value != null);
  return given.length > 0 ? `${filled}?${new URLSearchParams(given)}` : filled;
}

function tokenFailure(error: unknown): Failure {
  return failure(
    'token_unavailable',
    `getToken failed: ${error instanceof Error ? error.message : error}`,
  );
}

function readAntiForgeryCookie(): string | undefined {
  return /(?:^|; )XSRF-TOKEN=([^;]+)/.exec(globalThis.document?.cookie ?? '')?.[1];
}

function isCrossOrigin(baseUrl: string): boolean {
  return typeof location !== 'undefined' && baseUrl !== '' && baseUrl !== location.origin;
}
