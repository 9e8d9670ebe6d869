import { CdnRequestError, type Failure, failure, type Result } from '../result';
import { createIdempotencyKey } from '../transport/idempotency-key';
import type { Transport } from '../transport/transport';
import { findEarlierUpload } from './earlier-upload';
import { type FileEntry, toFileEntry } from './entries';
import { isRetryable, withRetries } from './retrying';
import { sendByTus } from './tus';
import { endUpload } from './tus-requests';
import type { UploadOptions } from './upload';
import { checkReadable, type ResumableUpload } from './upload-request';

const RETRY_FOR = 5 * 60_000;

/** After these the same upload can never succeed. After any other, its bytes are kept. */
const FINAL_CODES = ['file_changed', 'path_taken', 'invalid_path', 'too_large', 'type_not_allowed'];

/** Uploads by tus, and goes on after a fault from where the server says that it is. */
export async function uploadResumably(
  transport: Transport,
  upload: ResumableUpload,
  options: UploadOptions & { signal: AbortSignal },
  atOnce = false,
): Promise<Result<FileEntry>> {
  const { file, fields, resumption, claimed } = upload;
  const { signal, retryFor = RETRY_FOR, onProgress, onWaiting } = options;
  let furthest = 0;

  function claim(id: string | undefined) {
    resumption.id = id;
    if (id) claimed.add(id);
  }

  function startAfresh() {
    // With the old idempotency key, the server would replay the old upload.
    Object.assign(resumption, { id: undefined, idempotencyKey: createIdempotencyKey() });
    furthest = 0;
  }

  /** Gives the reserved quota back. */
  function abandon() {
    if (!resumption.id) return;
    void endUpload(transport, resumption.id);
    startAfresh();
  }

  async function tryOnce(advanced: () => void): Promise<Result<FileEntry>> {
    try {
      claim(resumption.id ?? (await findEarlierUpload(transport, upload, signal)));
    } catch (error) {
      // Where the server refuses to say, the upload is simply a new one.
      const failed = toFailure(error);
      if (canResume(failed)) return (await checkReadable(file)) ?? failed;
    }

    const isWhole = atOnce && !resumption.id;
    const failed = await sendByTus(transport, {
      ...{ file, metadata: fields, ...resumption, isWhole, signal, onProgress },
      onCreated: claim,
      onOffset(offset) {
        onWaiting?.(false);
        if (offset > furthest) advanced();
        furthest = Math.max(furthest, offset);
      },
    });
    if (!failed) {
      const params = { id: resumption.id ?? '' };
      return transport.call('GET /cdn/storage/tus/{id}/entry', { params }, { signal }, toFileEntry);
    }
    if (failed.method === 'HEAD' && failed.failure.status === 404) {
      startAfresh();
      return tryOnce(advanced);
    }
    // A proxy may take no body of that size.
    if (isWhole && failed.method === 'PATCH' && !signal.aborted) return tryOnce(advanced);
    if (isBusy(failed.failure)) advanced();
    return (await checkReadable(file)) ?? failed.failure;
  }

  signal.addEventListener('abort', abandon);
  const result = await withRetries(tryOnce, { signal, retryFor, onWaiting }, canResume);
  if (!result.ok && FINAL_CODES.includes(result.error.code)) abandon();
  if (resumption.id) claimed.delete(resumption.id);
  return result;
}

/** A resumed upload first asks where the server stands, so it can outlast more than other calls. */
function canResume(failed: Failure): boolean {
  const { status, error } = failed;
  return (
    isRetryable(failed) || isBusy(failed) || status === 500 || error.code === 'offset_mismatch'
  );
}

/** The server is still at work on an earlier request, such as joining the parts. HEAD has no code. */
function isBusy({ status, error }: Failure): boolean {
  return status === 423 && error.code !== 'locked';
}

function toFailure(error: unknown): Failure {
  if (!(error instanceof CdnRequestError)) {
    return failure('file_changed', 'The file could not be read.');
  }
  const { status, code, message, details } = error;
  return { ok: false, status, error: { code, message, details } };
}
