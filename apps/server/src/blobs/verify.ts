import { codeOf } from '../base/errors';
import type { BlobStore } from './blob-store';
import { Fingerprint } from './fingerprint';
import type { StoredBlob } from './lifecycle';

/** A blob is not what the database recorded. The message completes "Its bytes …". */
export class Damage extends Error {
  override readonly name = 'Damage';

  constructor(
    message: string,
    readonly isMissing = false,
  ) {
    super(message);
  }
}

/** Reads a blob, and throws a `Damage` in place of ending if it is not what was recorded. */
export async function* readVerified(
  store: BlobStore,
  { blobId, size, etag }: StoredBlob,
  onChunk?: (bytes: number) => void,
): AsyncGenerator<Uint8Array> {
  const fingerprint = new Fingerprint();
  try {
    for await (const chunk of await store.read(blobId)) {
      fingerprint.add(chunk);
      onChunk?.(chunk.length);
      yield chunk;
    }
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw new Damage('are missing', true);
    if (codeOf(error) === 'EIO') throw new Damage('cannot be read from the disk');
    throw error;
  }
  const found = fingerprint.finish();
  if (found.size !== size) throw new Damage(`number ${found.size}, and should number ${size}`);
  if (found.etag !== etag) throw new Damage('have changed');
}

export async function findDamage(
  store: BlobStore,
  blob: StoredBlob,
  onChunk?: (bytes: number) => void,
): Promise<Damage | undefined> {
  try {
    for await (const _chunk of readVerified(store, blob, onChunk));
  } catch (error) {
    if (error instanceof Damage) return error;
    throw error;
  }
}
