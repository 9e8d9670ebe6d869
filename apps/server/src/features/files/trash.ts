import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { chunksOf } from '../../db/chunks';
import { pickAll, pickNamed, rebatchFiles, rebatchFolder } from '../../tree/batches';
import { recordChanges, recordChangesOfFiles } from '../../tree/change-log';
import { type ItemSet, isEmpty, itemSetOf } from '../../tree/file-sets';
import { getByPath, getByUuid } from '../../tree/lookup';
import { requireNoLocksBelow, requireRightToAll } from '../../tree/set-rights';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';

export function trashByUuid(
  deps: WriteDeps,
  actor: Actor,
  { uuid, all }: { uuid: string; all: boolean },
): Promise<void> {
  return writeTree(deps, actor, 'files:delete', async (tree) =>
    trashItems(tree, itemSetOf(tree.db, [await getByUuid(tree, uuid)]), all),
  );
}

export function trashFolder(deps: WriteDeps, actor: Actor, path: string): Promise<void> {
  return writeTree(deps, actor, 'files:delete', async (tree) =>
    trashItems(tree, itemSetOf(tree.db, [await getByPath(tree, path, 'folder')]), true),
  );
}

/** Trashed rows stay under their parents, marked with the batch. They follow a rename above them. */
export async function trashItems(
  tree: WritableTree,
  { folders, files }: ItemSet,
  all: boolean,
): Promise<void> {
  const ids = folders.map(({ node }) => node.id);
  if (ids.includes(tree.root.node.id)) {
    throw new Refusal('invalid_path', 'The top folder cannot be deleted.');
  }
  await requireRightToAll(tree, { folders, files }, 'files:delete');
  for (const folder of folders) await requireNoLocksBelow(tree, folder);

  for (const id of chunksOf(ids)) await rebatchFolder(tree, { id }, 0, tree.write);
  await recordChanges(tree, 'trashed', folders);

  if (isEmpty(files)) return;
  await rebatchFiles(tree, files, all ? pickAll('live') : pickNamed, tree.write);
  await recordChangesOfFiles(tree, 'trashed', files);
}
