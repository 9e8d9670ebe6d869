import { type Failure, failure, type Result } from '../result';
import { attempt, readFailure } from './attempt';
import type { CallOptions } from './call-options';
import type { ProgressReporter } from './progress';
import { createTokenSource, identityChanged, type Token } from './tokens';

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
  /** The origin that delivers files, for a server without `GET /v1/config`. By default, `baseUrl`. */
  cdnUrl?: string;
  /** Replaces the global `fetch`, for uploads too. */
  fetch?: typeof fetch;
}

export interface ApiRequest {
  method: string;
  /** From the server's origin, with any query. */
  path: string;
  headers?: Record<string, string>;
  body?: string | FormData | Blob;
  progress?: ProgressReporter;
}

/** Sends requests with the client's credential. */
export interface Connection {
  /** `read` is given a successful response. Anything else becomes a failure. */
  send<Data>(
    request: ApiRequest,
    options: CallOptions,
    read: (response: Response) => Promise<Result<Data>>,
  ): Promise<Result<Data>>;
  /** Without the credential, for the delivery origin. */
  fetch: typeof fetch;
  onIdentityChange(listener: () => void): () => void;
}

export function createConnection(options: ConnectionOptions): Connection {
  const { getToken, apiKey, workspaceId } = options;
  const baseUrl = options.baseUrl.replace(/\/+$/, '');
  const usesCookie = !getToken && !apiKey;
  const plainFetch: typeof fetch = (...request) => (options.fetch ?? fetch)(...request);

  const identityListeners = new Set<() => void>();
  function onIdentityChange(listener: () => void) {
    identityListeners.add(listener);
    return () => void identityListeners.delete(listener);
  }
  const tokens =
    getToken &&
    createTokenSource(getToken, () => {
      for (const listener of [...identityListeners]) listener();
    });

  function exchange(
    { method, path, body, progress, ...request }: ApiRequest,
    signal: AbortSignal,
    bearer = apiKey,
  ) {
    signal.throwIfAborted();
    const url = baseUrl + path;
    const antiForgery = usesCookie && readAntiForgeryCookie();
    const headers: Record<string, string> = {
      ...request.headers,
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(antiForgery && { 'x-xsrf-token': antiForgery }),
      ...(workspaceId && { 'x-workspace-id': workspaceId }),
    };
    const init = { method, headers, signal, credentials: usesCookie ? 'include' : 'omit' } as const;

    if (!progress || typeof body !== 'object') return plainFetch(url, { ...init, body });
    return progress.send(url, { ...init, body }, progress.onSent, options.fetch);
  }

  async function authorised(
    request: ApiRequest,
    signal: AbortSignal,
    refused?: Token,
  ): Promise<Response | Failure> {
    // The configuration is public, so it is asked for while the first token is still on its way.
    const source = request.path === '/v1/config' ? undefined : tokens;
    const token = await source?.get(refused).catch(tokenFailure);
    if (token && 'error' in token) return token;
    const response = await exchange(request, signal, token?.value);
    if (response.ok) return response;
    const refusal = await readFailure(response);
    return token && !refused && refusal.status === 401
      ? authorised(request, signal, token)
      : refusal;
  }

  return {
    fetch: plainFetch,
    onIdentityChange,

    send(request, callOptions, read) {
      const hint =
        usesCookie && isCrossOrigin(baseUrl)
          ? ' From another site, pass getToken: cookies do not cross sites.'
          : '';
      return attempt(
        callOptions,
        `${baseUrl || 'The server'} could not be reached.${hint}`,
        (signal, stop) => {
          // What was begun for one customer must never be finished as another.
          const unsubscribe = onIdentityChange(() => stop(identityChanged()));
          return authorised(request, signal)
            .then((reply) => ('error' in reply ? reply : read(reply)))
            .finally(unsubscribe);
        },
      );
    },
  };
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
