import { buffer } from 'node:stream/consumers';
import type { Deps } from '../base/deps';

/** A blob's first bytes, or all of a shorter one. */
export async function readStart(
  { blobs }: Deps<'blobs'>,
  { blobId, size }: { blobId: string; size: number },
  most: number,
): Promise<Buffer> {
  const length = Math.min(size, most);
  if (length === 0) return Buffer.alloc(0);
  return buffer(await blobs.read(blobId, { start: 0, end: length - 1 }, length));
}
