import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { chunksOf } from '../../db/chunks';
import { recordChanges } from '../../tree/change-log';
import { type FileItem, type Item, isFile, isFolder } from '../../tree/items';
import { getByPath, getByUuid } from '../../tree/lookup';
import { filesIn, foldersIn, type Subtree } from '../../tree/subtree';
import { changeFiles, changeFolder } from '../../tree/tallies';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';
import { type Picker, pickVersions } from '../../tree/versions';

export function trashByUuid(
  deps: WriteDeps,
  actor: Actor,
  { uuid, all }: { uuid: string; all: boolean },
): Promise<void> {
  return writeTree(deps, actor, 'files:delete', async (tree) =>
    trashItems(tree, [await getByUuid(tree, uuid)], all),
  );
}

export function trashFolder(deps: WriteDeps, actor: Actor, path: string): Promise<void> {
  return writeTree(deps, actor, 'files:delete', async (tree) =>
    trashItems(tree, [await getByPath(tree, path, 'folder')], true),
  );
}

/** Trashed rows stay under their parents, marked with the batch. They follow a rename above them. */
export async function trashItems(
  tree: WritableTree,
  items: readonly Item[],
  all: boolean,
): Promise<void> {
  for (const { node } of items.filter(isFolder)) {
    if (node.id === tree.root.node.id)
      throw new Refusal('invalid_path', 'The top folder cannot be deleted.');
    await rebatchFolder(tree, node, 0, tree.write);
  }
  await rebatchFiles(
    tree,
    items.filter(isFile),
    (files) => pickVersions(files, all && 'live'),
    tree.write,
  );
  await recordChanges(tree, 'trashed', items);
}

/** Puts the picked versions of these files in a batch. Batch 0 is outside the trash. */
export async function rebatchFiles(
  tree: WritableTree,
  files: readonly FileItem[],
  pick: Picker,
  batch: number,
): Promise<void> {
  for (const chunk of chunksOf(files)) {
    await changeFiles(tree, chunk, () =>
      tree.db
        .updateTable('versions')
        .set({ batch, arrivedIn: tree.write })
        .where(pick(chunk))
        .execute(),
    );
  }
}

/** Moves whatever a folder holds of one batch, the folder included, to another. */
export function rebatchFolder(
  tree: WritableTree,
  folder: Subtree,
  from: number,
  batch: number,
): Promise<void> {
  return changeFolder(tree, folder, async () => {
    await tree.db
      .updateTable('versions')
      .set({ batch, arrivedIn: tree.write })
      .where('fileId', 'in', filesIn(folder))
      .where('batch', '=', from)
      .execute();
    await tree.db
      .updateTable('nodes')
      .set({ batch, arrivedIn: tree.write })
      .where('id', 'in', foldersIn(folder))
      .where('batch', '=', from)
      .execute();
  });
}
