import { type HttpRequest, Upload as TusUpload } from 'tus-js-client';
import { type Failure, failure } from '../result';
import type { TransferOptions } from '../transport/call-options';
import type { ApiRequest } from '../transport/connection';
import { reportingTo } from '../transport/progress';
import type { Transport } from '../transport/transport';
import { TUS_HEADERS, TUS_PATH } from './tus-requests';
import type { Resumption } from './upload-request';

/** tus-js-client wants whole URLs. Only their paths are used, after the client's own `baseUrl`. */
const ENDPOINT = `http://localhost${TUS_PATH}`;

/** Each request is authorised anew, and is all that a crash of the server can lose. */
const CHUNK_SIZE = 16 * 1024 * 1024;

interface TusAttempt extends Resumption, Pick<TransferOptions, 'signal' | 'onProgress'> {
  file: Blob;
  metadata: Record<string, string>;
  /** In one request, and not in chunks. */
  isWhole: boolean;
  onCreated(id: string): void;
  /** Called whenever the server answers, with the bytes that it has. */
  onOffset(offset: number): void;
}

/**
 * Sends the rest of a file through our own connection, so that a token is renewed between requests.
 * Stops at the first request that fails, and gives that.
 */
export function sendByTus(
  transport: Transport,
  {
    file,
    metadata,
    id,
    idempotencyKey,
    isWhole,
    signal,
    onProgress,
    onCreated,
    onOffset,
  }: TusAttempt,
): Promise<{ method?: string; failure: Failure } | undefined> {
  return new Promise((resolve) => {
    async function send(request: ApiRequest): Promise<Response> {
      const { method } = request;
      const headers = {
        ...request.headers,
        ...(method === 'POST' && { 'idempotency-key': idempotencyKey }),
      };
      const result = await transport.send({ ...request, headers }, { signal }, async (data) => ({
        ok: true,
        status: data.status,
        data,
      }));
      if (!result.ok) {
        resolve({ method, failure: result });
        // If it saw the reply, the library would restart the upload even after a transient fault.
        throw new Error(result.error.message);
      }
      const reply = result.data.headers;
      if (method === 'POST') onCreated(reply.get('location')?.split('/').at(-1) ?? '');
      onOffset(Number(reply.get('upload-offset')));
      return result.data;
    }

    new TusUpload(file, {
      endpoint: ENDPOINT,
      uploadUrl: id && `${ENDPOINT}/${id}`,
      metadata,
      chunkSize: isWhole ? file.size : CHUNK_SIZE,
      retryDelays: null,
      storeFingerprintForResuming: false,
      fingerprint: async () => '',
      fileReader: { openFile: async () => sliceable(file) },
      httpStack: {
        getName: () => 'stowage',
        createRequest: (method, url) => createRequest(method, url, send),
      },
      onProgress: (loaded, total) => onProgress?.({ loaded, total }),
      onSuccess: () => resolve(undefined),
      onError: ({ message }) => resolve({ failure: failure('unexpected_response', message) }),
    }).start();
  });
}

/** The library's own reader takes no Blob in Node. */
function sliceable(file: Blob) {
  return {
    size: file.size,
    slice: async (start: number, end: number) => ({
      value: file.slice(start, end),
      done: end >= file.size,
    }),
    close() {},
  };
}

function createRequest(
  method: string,
  url: string,
  send: (request: ApiRequest) => Promise<Response>,
): HttpRequest {
  const headers: Record<string, string> = { ...TUS_HEADERS };
  let progress: ApiRequest['progress'];
  return {
    getMethod: () => method,
    getURL: () => url,
    getHeader: (name) => headers[name.toLowerCase()],
    setHeader(name, value) {
      headers[name.toLowerCase()] = value;
    },
    setProgressHandler(handler) {
      progress = reportingTo(handler);
    },
    async send(body: Blob | null) {
      const path = new URL(url).pathname;
      const response = await send({ method, path, headers, body: body ?? undefined, progress });
      return {
        getStatus: () => response.status,
        getHeader: (name) => response.headers.get(name) ?? undefined,
        getBody: () => '',
        getUnderlyingObject: () => response,
      };
    },
    abort: async () => {},
    getUnderlyingObject: () => undefined,
  };
}
