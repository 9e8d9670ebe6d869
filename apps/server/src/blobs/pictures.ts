import type { Db } from '../db/tables';
import { releaseBlobs } from './lifecycle';
import type { PictureTable } from './tables';

export async function releasePicture(db: Db, id: string | null, now: number): Promise<void> {
  if (id === null) return;
  await releaseBlobs(
    db,
    db.selectFrom('pictures').select(['id as blobId', 'size']).where('id', '=', id),
    now,
  );
  await db.deleteFrom('pictures').where('id', '=', id).execute();
}

export async function findPicture(db: Db, kind: PictureTable['kind'], id: string) {
  const picture = await db
    .selectFrom('pictures')
    .select(['id as blobId', 'size', 'etag', 'updatedAt'])
    .where((eb) => eb.and({ kind, id }))
    .executeTakeFirst();
  return picture && { ...picture, contentType: 'image/png' };
}
