import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { findByNames } from './lookup';
import { createFolder, findOccupant, prepareSlot } from './nodes';
import { isPrivate, type Place, pathOf } from './places';
import { readTree, writeTree } from './tree';

/** The id of the folder that a token will be confined to. A missing one is created private. */
export async function prepareRoot(
  deps: Deps,
  actor: Actor,
  names: readonly string[],
  { mayBePublic }: { mayBePublic: boolean },
): Promise<string> {
  if (names.length === 0) return actor.rootId;

  // Most tokens are for a root that exists, and those shouldn't wait for the writer.
  let root = await readTree(deps, actor, null, (tree) => findByNames(tree.db, tree.root, names));
  if (root?.node.kind !== 'folder') {
    root = await writeTree(deps, actor, null, async (tree) => {
      const slot = await prepareSlot(tree, names);
      return (
        (await findOccupant(tree, slot, 'folder')) ??
        createFolder(tree, { ...slot, access: 'private' })
      );
    });
  }
  if (!isPrivate(root) && !mayBePublic) throw publicRoot(root);

  const { id, isRoot } = root.node;
  if (!isRoot) await deps.db.updateTable('nodes').set({ isRoot: 1 }).where('id', '=', id).execute();
  return id;
}

function publicRoot(root: Place): Refusal {
  const body = JSON.stringify({ path: pathOf(root), access: 'private' });
  return new Refusal(
    'root_is_public',
    `Anyone with a URL can fetch the files in ${pathOf(root)}. Make it private with POST /v1/cdn/storage/access ${body}, or pass "public": true.`,
  );
}
