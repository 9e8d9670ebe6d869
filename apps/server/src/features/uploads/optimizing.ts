import { buffer } from 'node:stream/consumers';
import type { Deps } from '../../base/deps';
import { type Requester, WorkQueue } from '../../base/work-queue';
import { optimizeUpload } from '../../media/optimize-upload';

/** One at a time, which leaves Node's thread pool to delivery's transforms and to reading files. */
const queue = new WorkQueue({ capacity: 1, maxWaiting: 1024, maxWaitSeconds: 600 });

/**
 * An uploaded image in fewer bytes, or null to keep it. It waits for its turn in the blob store, not
 * in memory. One that gets no turn is refused, and never just left as it came.
 */
export function optimizeBlob(
  { blobs }: Deps<'blobs'>,
  { name, blobId }: { name: string; blobId: string },
  requester: Requester,
): Promise<Buffer | null> {
  const optimize = async () =>
    optimizeUpload(name, await buffer(await blobs.read(blobId)), requester.workspaceId);
  return queue.run(optimize, requester);
}
