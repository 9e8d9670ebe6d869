import { requirePermission } from '../../base/actor';
import { itemSetOf } from '../../tree/file-sets';
import { type Item, isFile } from '../../tree/items';
import { listChildren } from '../../tree/lookup';
import type { Place } from '../../tree/places';
import type { WritableTree } from '../../tree/tree';
import { type IfTaken, numberedSlot, saveOnto, sortByCollision } from './collisions';
import { moveItem } from './move';
import { requireMovable } from './move-checks';
import { moveInto } from './move-into';
import { trashItems } from './trash';

/**
 * Moves rows into a folder where their names may be taken. One that is merged with what is there
 * goes to the trash afterwards, so that its history is not lost.
 * @returns How many went, and whether all of those kept their names and their ids.
 */
export async function mergeInto(
  tree: WritableTree,
  items: readonly Item[],
  parent: Place,
  ifTaken: IfTaken,
): Promise<{ count: number; isPlainMove: boolean }> {
  const { db, actor } = tree;
  const arriving = items.filter(({ node }) => node.parentId !== parent.node.id);
  for (const item of arriving) await requireMovable(tree, item, { parent, name: item.node.name });
  const { free, toNumber, toMerge } = await sortByCollision(tree, arriving, parent, ifTaken);

  await moveInto(tree, itemSetOf(db, free), parent);
  for (const item of toNumber) {
    await moveItem(tree, item, await numberedSlot(tree, item, parent), true);
  }
  for (const { item, occupant } of toMerge) {
    requirePermission(actor, 'files:delete');
    if (isFile(item)) await saveOnto(tree, item, { parent, name: item.node.name, occupant });
    else await mergeInto(tree, await listChildren(db, item), occupant, ifTaken);
  }
  const merged = toMerge.map(({ item }) => item);
  await trashItems(tree, itemSetOf(db, merged), true);

  const settled = toNumber.length + toMerge.length;
  return { count: free.length + settled, isPlainMove: settled === 0 };
}
