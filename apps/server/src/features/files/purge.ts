import { sql } from 'kysely';
import type { Actor } from '../../base/actor';
import { pickAll, pickNamed } from '../../tree/batches';
import { recordChanges, recordChangesOfFiles } from '../../tree/change-log';
import { columnOf, type ItemSet, isEmpty, itemSetOf } from '../../tree/file-sets';
import { getByUuid, getTrashFolders } from '../../tree/lookup';
import { parsePath } from '../../tree/paths';
import { namesOf } from '../../tree/places';
import { requireRight } from '../../tree/rights';
import { requireNoLocksBelow, requireOwnTrash, requireRightToFiles } from '../../tree/set-rights';
import { filesIn, foldersIn, trashBelow } from '../../tree/subtree';
import { changeFiles, changeFolder } from '../../tree/tallies';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';
import { removeVersions, versionRows } from '../../tree/versions';

export function purgeByUuid(
  deps: WriteDeps,
  actor: Actor,
  { uuid, all }: { uuid: string; all: boolean },
): Promise<void> {
  return writeTree(deps, actor, 'files:purge', async (tree) =>
    purgeItems(tree, itemSetOf(tree.db, [await getByUuid(tree, uuid, 'trash')]), all),
  );
}

export function purgeFolder(deps: WriteDeps, actor: Actor, path: string): Promise<void> {
  return writeTree(deps, actor, 'files:purge', (tree) => purgePath(tree, parsePath(path)));
}

export async function purgeItems(
  tree: WritableTree,
  { folders, files }: ItemSet,
  all: boolean,
): Promise<void> {
  if (!isEmpty(files)) {
    await requireRightToFiles(tree, files, 'files:purge');
    const [ids, pick] = [columnOf(files, 'id'), all ? pickAll('trash') : pickNamed];
    await changeFiles(tree, ids, () => removeVersions(tree, pick(files), ids));
    await recordChangesOfFiles(tree, 'purged', files);
  }
  for (const folder of folders) await purgePath(tree, namesOf(folder, tree.root));
}

/** Deletes for good all that the trash shows at or below a path. */
async function purgePath(tree: WritableTree, names: readonly string[]): Promise<void> {
  const folders = await getTrashFolders(tree, names);
  for (const folder of folders) {
    requireRight(tree, folder, 'files:purge', 'trash');
    await requireOwnTrash(tree, folder, 'files:purge');
    await requireNoLocksBelow(tree, folder, sql`kind = 'file' and "trashCount" > 0`);
    const trash = trashBelow(folder.node);
    await changeFolder(tree, trash, async () => {
      await removeVersions(
        tree,
        versionRows('fileId', 'in', filesIn(trash)).and('batch', '>', 0),
        filesIn(trash),
      );
      await tree.db
        .deleteFrom('nodes')
        .where('id', 'in', foldersIn(trash))
        .where('batch', '>', 0)
        .execute();
    });
  }
  await recordChanges(tree, 'purged', folders);
}
