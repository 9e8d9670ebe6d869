import { ALL_TABLES } from '../../app/features';
import { StartupError } from '../../base/errors';
import type { Report } from '../../base/report';
import type { BlobStore } from '../../blobs/blob-store';
import { describeBlobProblem, visitBlobsInUse } from '../../blobs/in-use';
import { Damage, findDamage, readVerified } from '../../blobs/verify';
import type { Db } from '../../db/tables';

export interface CopyOptions {
  /** Reports a damaged blob and goes on without it, in place of stopping. */
  skipDamaged?: boolean;
}

/** Copies the blobs that a database refers to, and checks each against its size and hash. */
export function copyBlobs(
  db: Db,
  { from, to }: { from: BlobStore; to: BlobStore },
  { progress, problem }: Report,
  { skipDamaged }: CopyOptions,
): Promise<void> {
  return visitBlobsInUse(
    db,
    ALL_TABLES,
    { task: 'Copying contents', progress },
    async (blob, count) => {
      // An id stands for the same bytes everywhere. So what the target has under it is either this
      // blob or, after a copy that was cut off, the start of it.
      const lack = await findDamage(to, blob);
      if (!lack) return count(blob.size);
      try {
        if (!lack.isMissing) await to.delete(blob.blobId);
        await to.put(blob.blobId, readVerified(from, blob, count));
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
        const lines = await describeBlobProblem(db, ALL_TABLES, blob.blobId, error.message);
        if (!skipDamaged) throw new StartupError(`${lines[0]} --skip-damaged goes on without it.`);
        for (const line of lines) problem(line);
      }
    },
  );
}
