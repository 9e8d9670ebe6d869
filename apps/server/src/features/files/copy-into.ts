import { Refusal } from '../../base/errors';
import { type Item, isFile } from '../../tree/items';
import { listChildren } from '../../tree/lookup';
import { createFolder, type Slot } from '../../tree/nodes';
import { isWithin, type Place } from '../../tree/places';
import { requireRight } from '../../tree/rights';
import { filterDescendants, isListedBy } from '../../tree/row-filters';
import type { Tree, WritableTree } from '../../tree/tree';
import { addFile } from '../../tree/versions';
import { type IfTaken, numberedSlot, saveOnto, sortByCollision } from './collisions';

/** Copies rows into a folder, and says how many. A copy shares its source's blob, and counts again. */
export async function copyInto(
  tree: WritableTree,
  items: readonly Item[],
  parent: Place,
  ifTaken: IfTaken,
): Promise<number> {
  for (const item of items) requireRight(tree, item, 'files:read');
  if (items.some(({ node }) => isWithin(parent, node.id))) {
    throw new Refusal('invalid_path', 'A folder cannot be copied into itself.');
  }
  const { free, toNumber, toMerge } = await sortByCollision(tree, items, parent, ifTaken);

  for (const item of free) await copy(tree, item, { parent, name: item.node.name, source: item });
  for (const item of toNumber) {
    await copy(tree, item, { ...(await numberedSlot(tree, item, parent)), source: item });
  }
  for (const { item, occupant } of toMerge) {
    if (isFile(item)) await saveOnto(tree, item, { parent, name: item.node.name, occupant });
    else await copyInto(tree, await listShown(tree, item), occupant, ifTaken);
  }
  return free.length + toNumber.length + toMerge.length;
}

/** What is set private stays so. What is set public is not: copying takes no right to publish. */
async function copy(tree: WritableTree, item: Item, freeSlot: Slot): Promise<void> {
  const slot: Slot = {
    ...freeSlot,
    access: item.node.access === 'private' ? 'private' : 'inherit',
  };
  if (isFile(item)) {
    await addFile(tree, slot, item.version);
    return;
  }
  const parent = await createFolder(tree, slot);
  for (const child of await listShown(tree, item)) {
    requireRight(tree, child, 'files:read');
    await copy(tree, child, { parent, name: child.node.name });
  }
}

/** What is hidden from the actor doesn't exist for it, so a copy has none of that. */
async function listShown(tree: Tree, folder: Place): Promise<Item[]> {
  return listChildren(tree.db, folder, isListedBy(await filterDescendants(tree, [folder], 'live')));
}
