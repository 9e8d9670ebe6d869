import { type Failure, failure, type Result } from '../result';
import { attempt, readFailure } from '../transport/attempt';
import type { CallOptions, TransferOptions } from '../transport/call-options';
import { countBytes } from '../transport/progress';
import { identityChanged } from '../transport/tokens';
import type { Transport } from '../transport/transport';
import { asAttachment, downloadUrl } from './download-url';
import type { FileEntry } from './entries';

/** The longest that a token may sign for, so that a browser can resume a broken download. */
const LINK_SECONDS = 3600;

export interface TransferCalls {
  /** Fetches a version's stored bytes into memory. For a large file, open its `downloadLink`. */
  download(file: FileEntry, options?: TransferOptions): Promise<Result<Blob>>;
  /** A URL that gives a version's stored bytes as an attachment, for an hour. */
  downloadLink(file: FileEntry, options?: CallOptions): Promise<Result<string>>;
}

export function transferCalls(transport: Transport): TransferCalls {
  const { call, fetch, onIdentityChange } = transport;

  async function downloadLink(file: FileEntry, options?: CallOptions): Promise<Result<string>> {
    const own = downloadUrl(file);
    if (!own) return failure('not_found', 'A file in the trash cannot be downloaded.');
    const body = { uuid: file.uuid, expiresIn: LINK_SECONDS };
    const signed = await call('POST /cdn/storage/sign', { body }, options, ({ url }) =>
      asAttachment(url),
    );
    return signed.ok || !needsNoSignature(file, signed)
      ? signed
      : { ok: true, status: 200, data: own };
  }

  return {
    downloadLink,

    download(file, { onProgress, ...options } = {}) {
      async function read(signal: AbortSignal): Promise<Result<Blob>> {
        const link = await downloadLink(file, { signal });
        if (!link.ok) return link;
        const response = await fetch(link.data, { signal, credentials: 'omit' });
        if (!response.ok) return readFailure(response);
        const counted =
          response.body &&
          countBytes(response.body, (loaded) => onProgress?.({ loaded, total: file.size }));
        const headers = { 'content-type': file.contentType };
        const data = await new Response(counted, { headers }).blob();
        return { ok: true, status: response.status, data };
      }

      const origin = file.url && new URL(file.url).origin;
      return attempt(options, `${origin} could not be reached.`, (signal, stop) => {
        const unsubscribe = onIdentityChange(() => stop(identityChanged()));
        return read(signal).finally(unsubscribe);
      });
    },
  };
}

/** Delivery alters only images, and on a basic server nothing, so other files need no signature. */
function needsNoSignature({ contentType }: FileEntry, { status, error }: Failure): boolean {
  const mayNotSign = status === 401 || status === 403;
  return error.code === 'unsupported' || (mayNotSign && !contentType.startsWith('image/'));
}
