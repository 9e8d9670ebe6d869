import { ALL_TABLES } from '../../app/features';
import { codeOf } from '../../base/errors';
import type { BlobStore } from '../../blobs/blob-store';
import { findUnused } from '../../blobs/in-use';
import { chunksOf } from '../../db/chunks';
import type { Db } from '../../db/tables';
import { snapshotOf } from '../../db/transactions';

/** The blobs in a store that the database doesn't know, and so that the sweeper never removes. */
export async function* findStrayBlobs(db: Db, blobs: BlobStore): AsyncGenerator<string> {
  for await (const ids of blobs.list()) {
    // One snapshot, since a blob passes between the loose and the used while the server runs.
    const unknown = await snapshotOf(db).execute(async (db) => {
      const unused = await findUnused(db, ALL_TABLES, ids);
      for (const chunk of chunksOf([...unused])) {
        const loose = db.selectFrom('looseBlobs').select('id').where('id', 'in', chunk);
        for (const { id } of await loose.execute()) unused.delete(id);
      }
      return unused;
    });
    for (const id of unknown) if (await isStored(blobs, id)) yield id;
  }
}

/** The sweeper may have taken a blob since it was listed. */
async function isStored(blobs: BlobStore, id: string): Promise<boolean> {
  try {
    (await blobs.read(id)).destroy();
    return true;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return false;
    throw error;
  }
}
