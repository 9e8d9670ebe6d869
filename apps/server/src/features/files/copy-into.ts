import { Refusal } from '../../base/errors';
import { annotate, annotationsForCopy } from '../../tree/annotations';
import { type Item, isFile } from '../../tree/items';
import { listChildren, withoutHeldBack } from '../../tree/lookup';
import { createFolder, type Slot } from '../../tree/nodes';
import { isWithin, type Place } from '../../tree/places';
import { requireReadable } from '../../tree/rights';
import type { Tree, WritableTree } from '../../tree/tree';
import { addFile } from '../../tree/versions';
import { isListedBy, visibilityBelow } from '../../tree/visibility';
import { type IfTaken, numberedSlot, saveOnto, sortByCollision } from './collisions';

/** Copies rows into a folder, and says how many. A copy shares its source's blob, and counts again. */
export async function copyInto(
  tree: WritableTree,
  items: readonly Item[],
  parent: Place,
  ifTaken: IfTaken,
): Promise<number> {
  for (const item of items) requireReadable(tree, item);
  if (items.some(({ node }) => isWithin(parent, node.id))) {
    throw new Refusal('invalid_path', 'A folder cannot be copied into itself.', {
      details: { reason: 'into_itself' },
    });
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
  const made = await (isFile(item) ? addFile(tree, slot, item.version) : createFolder(tree, slot));
  const parent = await annotate(tree, made, annotationsForCopy(tree, item, made));
  if (isFile(item)) return;
  for (const child of await listShown(tree, item)) {
    requireReadable(tree, child);
    await copy(tree, child, { parent, name: child.node.name });
  }
}

/** What is hidden from the actor doesn't exist for it, so a copy has none of that. */
async function listShown(tree: Tree, folder: Place): Promise<Item[]> {
  const isListed = isListedBy(await visibilityBelow(tree, [folder], 'live'));
  return withoutHeldBack(tree, await listChildren(tree.db, folder, isListed));
}
