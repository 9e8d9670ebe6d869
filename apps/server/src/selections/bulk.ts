import type { z } from 'zod';
import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { type Item, isOn } from '../files/items';
import { findByUuids } from '../files/lookup';
import { moveInto } from '../files/move';
import { prepareFolder } from '../files/nodes';
import { parsePath } from '../files/paths';
import { below, isPrivate } from '../files/places';
import { purgeItems } from '../files/purge';
import { restoreItems } from '../files/restore';
import { trashItems } from '../files/trash';
import { type WritableTree, writeTree } from '../files/tree';
import type { BulkBody } from './schemas';
import { byNesting, loadSelection, type Selected } from './selection';

type Bulk = z.infer<typeof BulkBody>;

const ACTIONS = {
  move: { permission: 'files:write', side: 'live' },
  trash: { permission: 'files:delete', side: 'live' },
  restore: { permission: 'files:delete', side: 'trash' },
  purge: { permission: 'files:purge', side: 'trash' },
} as const;

/** One action on a whole selection, or on none of it. */
export function runBulk(
  deps: Deps,
  actor: Actor,
  bulk: Bulk,
): Promise<{ count: number; undoId: number | null }> {
  const { permission, side } = ACTIONS[bulk.action];
  return writeTree(deps, actor, permission, async (tree) => {
    const selected = await loadSelection(tree, bulk.selection, side);
    const { items, all } = selected;
    if (bulk.action === 'move') await move(tree, items, bulk);
    else if (bulk.action === 'restore') await restore(tree, selected);
    else await (bulk.action === 'trash' ? trashItems : purgeItems)(tree, items, all);
    const canUndo = side === 'live' && tree.changeCount > 0;
    return { count: items.length, undoId: canUndo ? tree.write : null };
  });
}

/** A folder brings back only its newest batch, so what was selected inside it may still be to do. */
async function restore(tree: WritableTree, { items, inner, all }: Selected): Promise<void> {
  await restoreItems(tree, items, all);
  const left = [...(await findByUuids(tree.db, inner)).values()].filter((item) =>
    isOn('trash', item),
  );
  if (left.length > 0) await restore(tree, { ...byNesting(left), all });
}

async function move(
  tree: WritableTree,
  items: readonly Item[],
  { destination, publish }: Extract<Bulk, { action: 'move' }>,
) {
  const folder = await prepareFolder(tree, parsePath(destination));
  const exposed =
    !publish && items.find((item) => isPrivate(item) && !isPrivate(below(folder, item.node)));
  if (exposed) {
    throw new Refusal(
      'would_publish',
      `"${exposed.node.name}" is private, and would be public there.`,
    );
  }
  await moveInto(tree, items, folder);
}
