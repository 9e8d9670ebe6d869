import type { Deps } from '../../base/deps';
import { listOf } from '../../db/json-tables';
import { type Erased, erasedFolders } from '../../tree/erased';

export async function eraseKeys({ db }: Deps<'db'>, erased: Erased): Promise<void> {
  const { workspaceId } = erased;
  await db
    .deleteFrom('uploadKeys')
    .where('workspaceId', '=', workspaceId)
    .where('folderId', 'in', erasedFolders(erased))
    .execute();
  await db
    .deleteFrom('subjectNames')
    .where('workspaceId', '=', workspaceId)
    .where('rootId', 'in', listOf(db, erased.rootIds))
    .execute();
}
