import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { recordChange } from './change-log';
import { type FileItem, getByPath, getByUuid, type Item, isFile } from './lookup';
import type { Node } from './places';
import { filesIn, foldersIn } from './subtree';
import { changeSubtree } from './tallies';
import { type Tree, type WritableTree, writeTree } from './tree';
import { pickVersions } from './versions';

export function trashByUuid(
  deps: Deps,
  actor: Actor,
  { uuid, all }: { uuid: string; all: boolean },
): Promise<void> {
  return writeTree(deps, actor, 'files:delete', async (tree) =>
    trashItem(tree, await getByUuid(tree, uuid), all),
  );
}

export function trashFolder(deps: Deps, actor: Actor, path: string): Promise<void> {
  return writeTree(deps, actor, 'files:delete', async (tree) =>
    trashItem(tree, await getByPath(tree, path, 'folder'), true),
  );
}

/** Trashed rows stay under their parents, marked with the batch. They follow a rename above them. */
export async function trashItem(tree: WritableTree, item: Item, all: boolean): Promise<void> {
  if (item.node.id === tree.root.node.id) {
    throw new Refusal('invalid_path', 'The top folder cannot be deleted.');
  }
  if (isFile(item)) await rebatchVersions(tree, item, all, tree.write);
  else await rebatchFolder(tree, item.node, 0, tree.write);
  await recordChange(tree, 'trashed', item);
}

/** Puts one version of a file, or all on its side of the trash, in a batch. Batch 0 is outside. */
export function rebatchVersions(
  tree: Tree,
  file: FileItem,
  all: boolean,
  batch: number,
): Promise<void> {
  return changeSubtree(tree, file.node, () =>
    tree.db.updateTable('versions').set({ batch }).where(pickVersions(file, all)).execute(),
  );
}

/** Moves whatever a folder holds of one batch, the folder included, to another. */
export function rebatchFolder(
  tree: Tree,
  folder: Node,
  from: number,
  batch: number,
): Promise<void> {
  return changeSubtree(tree, folder, async () => {
    await tree.db
      .updateTable('versions')
      .set({ batch })
      .where('fileId', 'in', filesIn(folder))
      .where('batch', '=', from)
      .execute();
    await tree.db
      .updateTable('nodes')
      .set({ batch })
      .where('id', 'in', foldersIn(folder))
      .where('batch', '=', from)
      .execute();
  });
}
