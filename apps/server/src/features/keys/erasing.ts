import type { Deps } from '../../base/deps';
import { type Erased, isErasedFolder } from '../../tree/erased';

export async function eraseKeys({ db }: Deps<'db'>, erased: Erased): Promise<void> {
  const { workspaceId } = erased;
  await db
    .deleteFrom('uploadKeys')
    .where('workspaceId', '=', workspaceId)
    .where(isErasedFolder(db, erased, 'folderId'))
    .execute();
  await db
    .deleteFrom('subjectNames')
    .where('workspaceId', '=', workspaceId)
    .where(isErasedFolder(db, erased, 'rootId'))
    .execute();
}
