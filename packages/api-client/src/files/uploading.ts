import { failure, type Result } from '../result';
import { RESUMABLE_ABOVE } from '../rules/upload-sizes';
import { attempt } from '../transport/attempt';
import type { CallOptions } from '../transport/call-options';
import { createIdempotencyKey } from '../transport/idempotency-key';
import { reportingTo } from '../transport/progress';
import { identityChanged } from '../transport/tokens';
import { asIs, type Transport } from '../transport/transport';
import { type FileEntry, toFileEntry } from './entries';
import { isRetryable, withRetries } from './retrying';
import { endUpload } from './tus-requests';
import type { Upload, UploadOptions } from './upload';
import { checkReadable, fieldsOf, type Resumption } from './upload-request';

export interface UploadCalls {
  /**
   * Waits out a cut connection or a busy server: for a minute, or five for a file over 8 MB. Even
   * after that, passing the same `upload` object again makes one version at most. A large file
   * goes on from where it stopped, also when the same File is given to a new client.
   */
  upload(upload: Upload, options?: UploadOptions): Promise<Result<FileEntry>>;
  /** Ends an unfinished upload, and gives its quota back. */
  cancelUpload(id: string, options?: CallOptions): Promise<Result>;
}

/** @param claimed The ids of the resumable uploads that this client is sending, or has cancelled. */
export function uploadCalls(transport: Transport, claimed: Set<string>): UploadCalls {
  const { call } = transport;
  const resumptions = new WeakMap<Upload, Resumption>();

  async function send(
    upload: Upload,
    resumption: Resumption,
    options: UploadOptions & { signal: AbortSignal },
  ) {
    const { file } = upload;
    const { signal, onProgress } = options;
    const config = await withRetries(() => call('GET /config', {}, { signal }, asIs), options);
    if (!config.ok) return config;
    const { features } = config.data;
    const fields = fieldsOf(upload);
    if (!features.includes('parent') && (fields.parent || fields.ifTaken === 'fail')) {
      return failure('unsupported', "This server takes neither `parent` nor `ifTaken: 'fail'`.");
    }

    const isLarge = file.size > RESUMABLE_ABOVE && features.includes('tus');
    // Should that chunk fail to load, one request can still carry the file.
    const tus = isLarge && (await import('./resumable').catch(() => null));
    const resumable = { file, fields, resumption, claimed };
    if (tus) return tus.uploadResumably(transport, resumable, options, upload.atOnce);

    const body = new FormData();
    for (const [field, value] of Object.entries(fields)) body.set(field, value);
    body.set('file', file, fields.filename);
    const progress = reportingTo((bytes) =>
      onProgress?.({ loaded: Math.min(bytes, file.size), total: file.size }),
    );
    const keyed = { signal, idempotencyKey: resumption.idempotencyKey };

    return withRetries(
      async () => {
        const sent = await call('POST /cdn/storage/upload', { body, progress }, keyed, toFileEntry);
        return (!sent.ok && (await checkReadable(file))) || sent;
      },
      options,
      // Without idempotency, repeating an upload that did arrive would add a second version.
      (failed) => features.includes('idempotency') && isRetryable(failed),
    );
  }

  return {
    async upload(upload, options = {}) {
      const resumption = resumptions.get(upload) ?? {
        idempotencyKey: options.idempotencyKey ?? createIdempotencyKey(),
      };
      resumptions.set(upload, resumption);
      const result = await attempt(options, 'The file could not be read.', (signal, stop) => {
        // The identity may also change between two tries, when no request is there to notice.
        const unsubscribe = transport.onIdentityChange(() => stop(identityChanged()));
        return send(upload, resumption, { ...options, signal }).finally(unsubscribe);
      });
      if (result.ok) resumptions.delete(upload);
      return result;
    },
    cancelUpload: (id, options) => endUpload(transport, id, options),
  };
}
