import sharp from 'sharp';
import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { WorkQueue } from '../../base/work-queue';
import type { StoredBlob } from '../../blobs/lifecycle';
import { readStart } from '../../blobs/read-start';
import type { JobKind } from '../../jobs/job-kind';
import { contentTypeOf } from '../../media/content-types';
import type { Version } from '../../tree/places';

type Dimensions = Pick<Version, 'width' | 'height'>;

const MIB = 1024 * 1024;

const WHOLE = 64 * MIB;

/** How much is read of each type. Some have their size at the start, and some must be whole. */
const BYTES_READ = new Map<string, number>([
  ...['jpeg', 'png', 'apng'].map((type) => [`image/${type}`, 2 * MIB] as const),
  ...['webp', 'gif', 'avif', 'heic', 'heif', 'tiff'].map(
    (type) => [`image/${type}`, WHOLE] as const,
  ),
]);

const NO_IMAGE = { width: 0, height: 0 };
const UNMEASURED = { width: null, height: null };

const SLICE_IMAGES = 50;

const queue = new WorkQueue({ capacity: 2, maxWaiting: 1024, maxWaitSeconds: 5 });

/** An image's size, upright. One that can't be read just now is left for the job. */
export async function measureBlob(
  deps: Deps<'blobs'>,
  name: string,
  blob: Omit<StoredBlob, 'etag'>,
  workspaceId?: string,
): Promise<Dimensions> {
  const length = Math.min(blob.size, BYTES_READ.get(contentTypeOf(name)) ?? 0);
  if (length === 0) return NO_IMAGE;
  async function measure(most: number): Promise<Dimensions> {
    const bytes = await readStart(deps, blob, most);
    const header = sharp(bytes, { limitInputPixels: false, failOn: 'none' }).metadata();
    return header.then(
      ({ autoOrient }) => autoOrient,
      // A portrait's depth map may come before the size.
      () => (most < Math.min(blob.size, WHOLE) ? measure(WHOLE) : NO_IMAGE),
    );
  }
  return queue.run(() => measure(length), { workspaceId }).catch(() => UNMEASURED);
}

/** Measures the images that an upgrade, a rename or a busy moment has left unmeasured. */
export const measureJob: JobKind = {
  name: 'measure-images',
  interval: 10 * MINUTE,
  async runSlice(deps, { signal }) {
    const images = await deps.db
      .selectFrom('versions')
      .innerJoin('nodes', 'nodes.id', 'versions.fileId')
      .select(['versions.id', 'versions.size', 'blobId', 'name'])
      .where('width', 'is', null)
      .limit(SLICE_IMAGES)
      .execute();
    let measured = 0;
    for (const { id, name, ...blob } of images) {
      if (signal.aborted) break;
      const dimensions = await measureBlob(deps, name, blob);
      if (dimensions.width === null) continue;
      await deps.db
        .updateTable('versions')
        .set(dimensions)
        .where((eb) => eb.and({ id, blobId: blob.blobId }))
        .execute();
      measured++;
    }
    return measured > 0 && images.length === SLICE_IMAGES ? 'unfinished' : 'finished';
  },
};
