/// <reference path="./tus-core.d.ts" />
import type { HttpRequest, HttpResponse } from 'tus-js-client';
import TusUpload from 'tus-js-client/lib/upload.js';
import { type Failure, failure, type Result } from '../result';
import { attempt } from '../transport/attempt';
import type { TransferOptions } from '../transport/call-options';
import { identityChanged } from '../transport/tokens';
import type { Transport } from '../transport/transport';
import { type FileEntry, toFileEntry } from './entries';

const ENDPOINT = '/v1/cdn/storage/tus';

/** tus-js-client wants whole URLs. Only their paths are used, after the client's own `baseUrl`. */
const PLACEHOLDER_ORIGIN = 'http://localhost';

/** Each request is authorised anew, and is all that a crash of the server can lose. */
const CHUNK_SIZE = 16 * 1024 * 1024;

/** About five minutes of trying, which start again whenever more bytes get through. */
const RETRY_DELAYS = [0, 1000, 2000, 3000, ...Array<number>(60).fill(5000)];

export interface ResumableUpload {
  file: Blob;
  metadata: Record<string, string>;
  /** Where an earlier attempt got to. It is updated, so that a later attempt can go on from there. */
  resume: { url?: string | null };
}

/** Uploads by tus, through our own connection, so that a token is renewed between requests. */
export function uploadResumably(
  transport: Transport,
  { file, metadata, resume }: ResumableUpload,
  { onProgress, ...options }: TransferOptions,
): Promise<Result<FileEntry>> {
  return attempt(options, 'The file could not be read.', async (signal, stop) => {
    let lastFailure: Failure | undefined;
    let upload: TusUpload | undefined;

    const finished = new Promise<boolean>((resolve) => {
      upload = new TusUpload(file, {
        ...TusUpload.defaultOptions,
        endpoint: PLACEHOLDER_ORIGIN + ENDPOINT,
        uploadUrl: resume.url,
        metadata,
        chunkSize: CHUNK_SIZE,
        retryDelays: RETRY_DELAYS,
        storeFingerprintForResuming: false,
        fingerprint: async () => '',
        fileReader: { openFile: async () => sliceable(file) },
        httpStack: {
          getName: () => 'stowage',
          createRequest: (method, url) =>
            createRequest(transport, method, url, signal, (outcome) => {
              lastFailure = outcome;
            }),
        },
        onUploadUrlAvailable() {
          resume.url = upload?.url;
        },
        // A full disk waits for an operator, so the user is told at once. Their retry resumes.
        onShouldRetry: () =>
          !signal.aborted &&
          !!lastFailure &&
          mayPass(lastFailure) &&
          lastFailure.error.code !== 'disk_full',
        onProgress: (loaded, total) => onProgress?.({ loaded, total }),
        onSuccess: () => resolve(true),
        onError: () => resolve(false),
      });
      upload.start();
    });

    /** Gives the reserved quota back. */
    function abandon() {
      void upload?.abort();
      if (resume.url)
        void createRequest(transport, 'DELETE', resume.url)
          .send(null)
          .catch(() => {});
      resume.url = null;
    }
    signal.addEventListener('abort', abandon);
    const unsubscribe = transport.onIdentityChange(() => stop(identityChanged()));
    signal.addEventListener('abort', unsubscribe);
    const hasSucceeded = await finished.finally(unsubscribe);

    if (!hasSucceeded) {
      if (!lastFailure || !mayPass(lastFailure)) abandon();
      return lastFailure ?? failure('network', 'The file could not be read.');
    }
    const id = resume.url?.split('/').at(-1) ?? '';
    const entry = await transport.call(
      'GET /cdn/storage/tus/{id}/entry',
      { params: { id } },
      { signal },
      toFileEntry,
    );
    if (entry.ok) resume.url = null;
    return entry;
  });
}

function mayPass({ status, error }: Failure): boolean {
  return status >= 500 || ['network', 'token_unavailable', 'offset_mismatch'].includes(error.code);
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
  transport: Transport,
  method: string,
  url: string,
  signal?: AbortSignal,
  onOutcome?: (failed: Failure | undefined) => void,
): HttpRequest {
  const headers: Record<string, string> = { 'tus-resumable': '1.0.0' };
  let onSent: ((bytes: number) => void) | undefined;
  return {
    getMethod: () => method,
    getURL: () => url,
    getHeader: (name) => headers[name.toLowerCase()],
    setHeader(name, value) {
      headers[name.toLowerCase()] = value;
    },
    setProgressHandler(handler) {
      onSent = handler;
    },
    async send(body: Blob | null) {
      const request = {
        method,
        path: new URL(url).pathname,
        headers,
        body: body ?? undefined,
        onSent,
      };
      const result = await transport.send(request, { signal }, async (data) => ({
        ok: true,
        status: data.status,
        data,
      }));
      onOutcome?.(result.ok ? undefined : result);
      // To a 404 the library answers by starting afresh. To a passing fault it would too.
      if (!result.ok && result.status !== 404) throw new Error(result.error.message);
      return toResponse(result.status, result.ok ? result.data.headers : undefined);
    },
    abort: async () => {},
    getUnderlyingObject: () => undefined,
  };
}

function toResponse(status: number, headers?: Headers): HttpResponse {
  return {
    getStatus: () => status,
    getHeader: (name) => headers?.get(name) ?? undefined,
    getBody: () => '',
    getUnderlyingObject: () => undefined,
  };
}
