import { Readable } from 'node:stream';
import {
  NoSuchKey,
  paginateListObjectsV2,
  S3,
  type S3ClientConfig,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { SECOND } from '../clock';
import type { S3Settings } from '../config';
import { Refusal, StartupError } from '../errors';
import { reasonOf } from '../reason';
import { WorkQueue } from '../work-queue';
import type { BlobStore } from './blob-store';

const PREFIX = 'blobs/';

/** S3's limits on an upload in parts. */
const MIN_PART_SIZE = 5 * 1024 * 1024;
const MAX_PARTS = 10_000;

/**
 * An upload holds up to four parts in memory, so large ones take turns. A small one holds only
 * itself, and must not wait for slow clients.
 */
const SMALL_UPLOAD_BYTES = 1024 * 1024;
export const LARGE_UPLOADS = { concurrency: 64, maxWaiting: 256, maxWaitSeconds: 60 };

/** How long the store may keep us waiting. */
const PATIENCE = 10 * SECOND;

/** Keeps each blob as an object under `blobs/`. `maxSize` decides how large the parts must be. */
export async function openS3Store(settings: S3Settings, maxSize: number): Promise<BlobStore> {
  // The SDK is pinned to a release for Node 20, so its notice about later ones asks nothing of anyone.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { bucket: Bucket } = settings;
  const objectOf = (id: string) => ({ Bucket, Key: PREFIX + id });
  const partSize = Math.max(MIN_PART_SIZE, Math.ceil(maxSize / MAX_PARTS));
  // An upload may take long but not fall silent. A download falls silent whenever its reader does.
  const writer = connect(settings, { socketTimeout: PATIENCE });
  const reader = connect(settings, { requestTimeout: PATIENCE, throwOnRequestTimeout: true });

  const largeUploads = new WorkQueue(LARGE_UPLOADS);

  await reader.headBucket({ Bucket }).catch((error) => {
    throw new StartupError(`S3_BUCKET "${Bucket}" cannot be opened: ${explain(error)}`);
  });

  return {
    async put(id, content) {
      let endTurn: (() => void) | undefined;
      async function* inTurn() {
        let size = 0;
        for await (const chunk of content) {
          size += chunk.length;
          if (size > SMALL_UPLOAD_BYTES) endTurn ??= await largeUploads.enter();
          yield chunk;
        }
      }

      const Body = Readable.from(inTurn(), { objectMode: false });
      // One part is sent while the next fills.
      await new Upload({
        client: writer,
        params: { ...objectOf(id), Body },
        partSize,
        queueSize: 2,
      })
        .done()
        .catch((error) => Promise.reject(error === Body.errored ? error : translate(error)))
        .finally(() => endTurn?.());
    },

    async read(id, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      const { Body } = await reader.getObject({ ...objectOf(id), Range }).catch(rethrow);
      const body = Body as Readable;
      return Readable.from(unlessStalled(body), { objectMode: false }).once('close', () =>
        body.destroy(),
      );
    },

    async delete(id) {
      const object = objectOf(id);
      // The parts of an upload that a crash cut short are unseen, and take room until it is aborted.
      const { Uploads = [] } = await writer
        .listMultipartUploads({ Bucket, Prefix: object.Key })
        .catch(rethrow);
      for (const { UploadId } of Uploads.filter(({ Key }) => Key === object.Key)) {
        await writer.abortMultipartUpload({ ...object, UploadId }).catch(rethrow);
      }
      await writer.deleteObject(object).catch(rethrow);
    },

    async *list() {
      const pages = paginateListObjectsV2({ client: reader }, { Bucket, Prefix: PREFIX });
      try {
        for await (const { Contents = [] } of pages) {
          yield Contents.map(({ Key = '' }) => Key.slice(PREFIX.length));
        }
      } catch (error) {
        rethrow(error);
      }
    },
  };
}

function connect({ endpoint, region, credentials }: S3Settings, timeouts: object): S3 {
  // Each slow download holds a socket, so the SDK's limit of 50 would let a few stop all others.
  const agent = { maxSockets: Number.POSITIVE_INFINITY };
  return new S3({
    endpoint,
    region,
    credentials,
    forcePathStyle: endpoint !== undefined,
    maxAttempts: 2,
    // Many stores lack the newer checksums. A request's signature covers its body's SHA-256 anyway.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: PATIENCE,
      httpAgent: agent,
      httpsAgent: agent,
      ...timeouts,
    },
  } satisfies S3ClientConfig);
}

/** Times the store alone: the clock stands still while a chunk waits to be taken. */
async function* unlessStalled(body: Readable): AsyncGenerator<Buffer> {
  const watch = () => setTimeout(() => body.destroy(new Error('The store fell silent.')), PATIENCE);
  let deadline = watch();
  try {
    for await (const chunk of body) {
      clearTimeout(deadline);
      yield chunk;
      deadline = watch();
    }
  } catch (error) {
    rethrow(error);
  } finally {
    clearTimeout(deadline);
  }
}

function rethrow(error: unknown): never {
  throw translate(error);
}

/** A store that answers with a refusal, such as of a missing blob, won't mend by waiting. */
function translate(cause: unknown): unknown {
  const status = statusOf(cause);
  if (cause instanceof NoSuchKey) return Object.assign(cause, { code: 'ENOENT' });
  if (status >= 300 && status < 500 && status !== 429) return cause;
  return new Refusal('unavailable', 'The server cannot reach its file store. Try again shortly.', {
    cause,
    headers: { 'retry-after': '2' },
  });
}

/** The answer to a HEAD has no body, so its status is all there is to go by. */
function explain(error: unknown): string {
  const reasons: Record<number, string> = {
    301: 'it is in another region. Check AWS_REGION.',
    403: 'access is denied. Check AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and their permissions.',
    404: 'there is no such bucket. Create it first.',
  };
  return reasons[statusOf(error)] ?? reasonOf(error);
}

function statusOf(error: unknown): number {
  return (error instanceof S3ServiceException && error.$metadata.httpStatusCode) || 0;
}
