import { joinPath, splitPath } from '@stowage/api-client/rules';
import type { Deps } from '../../base/deps';
import { isAtOrBelow } from '../../tree/change-paths';
import {
  type Erased,
  foldersAbove,
  isErasedFolder,
  lastStaysOf,
  type Stay,
} from '../../tree/erased';
import { filesIn } from '../../tree/subtree';
import { discardUpload, UPLOAD_LIFETIME } from './resumable';

export async function eraseUploads(deps: Deps<'db' | 'blobs'>, erased: Erased): Promise<void> {
  const { db } = deps;
  const uploads = db.selectFrom('uploads').where('workspaceId', '=', erased.workspaceId);
  const versions = db
    .selectFrom('versions')
    .select('versions.id')
    .where('fileId', 'in', filesIn({ id: erased.holderId }));
  const inside = await uploads
    .select('id')
    .where((eb) =>
      eb.or([
        isErasedFolder(db, erased, 'folderId'),
        isErasedFolder(db, erased, 'rootId'),
        eb('versionId', 'in', versions),
      ]),
    )
    .execute();
  for (const { id } of inside) await discardUpload(deps, id);

  // One that began before the folder was made holds on to a folder above it.
  for (const stay of lastStaysOf(erased)) {
    const above = await uploads
      .select(['id', 'folderId', 'subpath'])
      .where('folderId', 'in', foldersAbove(stay))
      .where('expiresAt', '<=', erased.at + UPLOAD_LIFETIME)
      .execute();
    for (const { id, folderId, subpath } of above) {
      if (isAtOrBelow(pathFrom(folderId ?? '', stay), joinPath(subpath)))
        await discardUpload(deps, id);
    }
  }
}

function pathFrom(folderId: string, stay: Stay): string {
  return joinPath(...splitPath(stay.path).slice(foldersAbove(stay).indexOf(folderId)));
}
