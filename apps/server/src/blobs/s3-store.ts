import { Readable } from 'node:stream';
import {
  NoSuchKey,
  paginateListObjectsV2,
  S3,
  type S3ClientConfig,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { MINUTE, SECOND } from '../base/clock';
import type { S3Settings } from '../base/config';
import { Refusal, StartupError } from '../base/errors';
import { reasonOf } from '../base/reason';
import type { BlobStore } from './blob-store';
import { type Target, Uploader } from './s3-upload';

const PREFIX = 'blobs/';

/** How long the store may keep us waiting. */
const PATIENCE = 10 * SECOND;

/** Joining a large object's parts can take minutes, in silence. */
const PATIENCE_FOR_JOINING = 15 * MINUTE;

/** Keeps each blob as an object under `blobs/`. `maxSize` decides how large the parts must be. */
export async function openS3Store(settings: S3Settings, maxSize: number): Promise<BlobStore> {
  // The SDK is pinned to a release for Node 20, so its notice about later ones asks nothing of anyone.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { bucket: Bucket } = settings;
  const objectOf = (id: string) => ({ Bucket, Key: PREFIX + id });
  // An upload may take long but not fall silent. A download falls silent whenever its reader does.
  const writer = connect(settings, { socketTimeout: PATIENCE });
  const reader = connect(settings, { requestTimeout: PATIENCE, throwOnRequestTimeout: true });
  const patient = connect(settings, { socketTimeout: PATIENCE_FOR_JOINING });
  const uploader = new Uploader({ writer, patient }, maxSize);
  let isVersioned: boolean | undefined;

  await reader.headBucket({ Bucket }).catch((error) => {
    throw new StartupError(`S3_BUCKET "${Bucket}" cannot be opened: ${explain(error)}`);
  });

  return {
    async put(id, content) {
      const source = Readable.from(content, { highWaterMark: 0 });
      await uploader.put(objectOf(id), source).catch((error) => {
        throw error === source.errored || error instanceof Refusal ? error : translate(error);
      });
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
      try {
        await abortUploads(writer, object);
        // Where a bucket keeps versions, this only hides the bytes, and its answer says so.
        isVersioned ||= (await writer.deleteObject(object).catch(ignoreMissing))?.DeleteMarker;
        if (isVersioned) await deleteVersions(writer, object);
      } catch (error) {
        rethrow(error);
      }
    },

    async ping() {
      await reader.headBucket({ Bucket });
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

/** The parts of an upload that a crash cut short are unseen, and take room until it is aborted. */
async function abortUploads(s3: S3, { Bucket, Key }: Target): Promise<void> {
  const { Uploads = [] } = await s3.listMultipartUploads({ Bucket, Prefix: Key });
  for (const { UploadId } of Uploads.filter((upload) => upload.Key === Key)) {
    await s3.abortMultipartUpload({ Bucket, Key, UploadId }).catch(ignoreMissing);
  }
}

async function deleteVersions(s3: S3, { Bucket, Key }: Target): Promise<void> {
  const { Versions = [], DeleteMarkers = [] } = await s3.listObjectVersions({
    Bucket,
    Prefix: Key,
  });
  for (const { VersionId } of [...Versions, ...DeleteMarkers].filter((one) => one.Key === Key)) {
    await s3.deleteObject({ Bucket, Key, VersionId }).catch(ignoreMissing);
  }
}

/** Google's store answers 404 to deleting what is not there. */
function ignoreMissing(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error;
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
