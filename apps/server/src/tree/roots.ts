import type { Actor } from '../base/actor';
import { Refusal } from '../base/errors';
import { findByNames, getParent } from './lookup';
import { createFolder, removeFolder } from './nodes';
import { parsePath } from './paths';
import { isPrivate, type Place, pathOf } from './places';
import { rightsIn } from './rights';
import { findOccupant, prepareSlot } from './slots';
import { foldersIn } from './subtree';
import { readTree, type WriteDeps, writeTree } from './transactions';
import type { WritableTree } from './tree';

interface RootRequest {
  root?: string;
  rootId?: string;
  /** Accepts a root that is public. */
  public?: boolean;
}

/** The id of the folder that a token will be confined to. A missing path is created private. */
export async function prepareRoot(
  deps: WriteDeps,
  actor: Actor,
  request: RootRequest,
): Promise<string> {
  const { rootId } = request;
  if (isWholeWorkspace(actor, request)) return actor.rootId;

  // Most tokens are for a root that exists, and those shouldn't wait for the writer.
  const names = parsePath(request.root ?? '');
  let root = await readTree(deps, actor, null, (tree) =>
    rootId ? getParent(tree, rootId) : findByNames(tree.db, tree.root, names),
  );
  if (root?.node.kind !== 'folder') {
    root = await writeTree(deps, actor, null, async (tree) => {
      const slot = await prepareSlot(tree, names, { isPlaceholder: true });
      return (
        (await findOccupant(tree, slot, 'folder')) ??
        createFolder(tree, { ...slot, access: 'private', isPlaceholder: true })
      );
    });
  }
  if (!isPrivate(root) && !request.public) throw publicRoot(root);

  const { id, isRoot } = root.node;
  if (!isRoot) await deps.db.updateTable('nodes').set({ isRoot: 1 }).where('id', '=', id).execute();
  return id;
}

export function isWholeWorkspace(actor: Actor, { root = '', rootId }: RootRequest): boolean {
  return rootId ? rootId === actor.rootId : parsePath(root).length === 0;
}

/** Removes a folder that a mint made, if it holds nothing but others like it. Says whether it did. */
export async function removePlaceholder(tree: WritableTree, folder: Place): Promise<boolean> {
  const { node } = folder;
  if (!node.isPlaceholder || node.lockCount > 0 || rightsIn(tree, folder).isPinned) return false;
  const content = await tree.db
    .selectFrom('nodes')
    .select('id')
    .where('parentId', 'in', foldersIn(node))
    .where('isPlaceholder', '=', 0)
    .limit(1)
    .executeTakeFirst();
  if (content) return false;

  await removeFolder(tree, folder);
  return true;
}

function publicRoot(root: Place): Refusal {
  const body = JSON.stringify({ path: pathOf(root), access: 'private' });
  return new Refusal(
    'root_is_public',
    `Anyone with a URL can fetch the files in ${pathOf(root)}. Make it private with POST /v1/cdn/storage/access ${body}, or pass "public": true.`,
  );
}
