import type { Deps } from '../../base/deps';
import { type Erased, erasedFolders } from '../../tree/erased';
import { discardUpload } from './resumable';

export async function eraseUploads(deps: Deps<'db' | 'blobs'>, erased: Erased): Promise<void> {
  const folders = erasedFolders(erased);
  const uploads = await deps.db
    .selectFrom('uploads')
    .select('id')
    .where('workspaceId', '=', erased.workspaceId)
    .where((eb) => eb('folderId', 'in', folders).or('rootId', 'in', folders))
    .execute();
  for (const { id } of uploads) await discardUpload(deps, id);
}
