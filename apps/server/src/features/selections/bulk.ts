import type { z } from 'zod';
import type { Actor } from '../../base/actor';
import { isOn } from '../../tree/items';
import { findByUuids, getByUuids, getParent } from '../../tree/lookup';
import { prepareFolder } from '../../tree/nodes';
import { parsePath } from '../../tree/paths';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { OnExposure, WritableTree } from '../../tree/tree';
import { idOfWrite } from '../../tree/write-ids';
import { changeAccess } from '../files/access';
import { toEntry } from '../files/entries';
import { moveInto } from '../files/move';
import { purgeItems } from '../files/purge';
import { countRemaining, type RestoreOptions, restoreItems } from '../files/restore';
import { trashItems } from '../files/trash';
import type { BulkBody } from './schemas';
import { byNesting, loadSelection, type Selected } from './selection';

type Bulk = z.infer<typeof BulkBody>;

const ACTIONS = {
  move: { permission: 'files:write', side: 'live', canUndo: true },
  trash: { permission: 'files:delete', side: 'live', canUndo: true },
  restore: { permission: 'files:delete', side: 'trash', canUndo: false },
  purge: { permission: 'files:purge', side: 'trash', canUndo: false },
  access: { permission: 'files:publish', side: 'live', canUndo: false },
} as const;

/** One action on a whole selection, or on none of it. */
export function runBulk(deps: WriteDeps, actor: Actor, bulk: Bulk) {
  const { permission, side, canUndo } = ACTIONS[bulk.action];
  async function run(tree: WritableTree) {
    const selected = await loadSelection(tree, bulk.selection, side);
    await apply(tree, selected, bulk);
    const undoId = canUndo && tree.changeCount > 0 ? idOfWrite(tree, tree.write) : null;
    return { count: selected.items.length, undoId, ...(await detailsOf(tree, selected, bulk)) };
  }
  return writeTree(deps, actor, permission, run, onExposureOf(bulk));
}

function onExposureOf(bulk: Bulk): OnExposure {
  if (bulk.action === 'move') return bulk.publish ? 'publish' : 'refuse';
  return bulk.action === 'access' ? 'publish' : 'keep-private';
}

async function apply(tree: WritableTree, selected: Selected, bulk: Bulk): Promise<void> {
  const { items, inner, all } = selected;
  switch (bulk.action) {
    case 'trash':
      return trashItems(tree, items, all);
    case 'purge':
      return purgeItems(tree, items, all);
    case 'restore':
      return restore(tree, selected, bulk);
    case 'move': {
      const from = await getParent(tree, bulk.parent);
      const folder = await prepareFolder(tree, parsePath(bulk.destination ?? ''), { from });
      return moveInto(tree, items, folder);
    }
    case 'access':
      for (const item of [...items, ...(await getByUuids(tree, inner, 'live'))]) {
        await changeAccess(tree, item, bulk.access);
      }
  }
}

async function detailsOf(tree: WritableTree, { items }: Selected, { action, selection }: Bulk) {
  if (action === 'restore') return { remaining: await countRemaining(tree, items) };
  if (action !== 'access' || !('uuids' in selection)) return {};
  const changed = await getByUuids(tree, selection.uuids, 'live');
  return { entries: changed.map((item) => toEntry(tree, item)) };
}

/** A folder brings back only its newest batch, so what was selected inside it may still be to do. */
async function restore(
  tree: WritableTree,
  { items, inner, all }: Selected,
  options: RestoreOptions,
) {
  await restoreItems(tree, items, { ...options, all });
  const left = [...(await findByUuids(tree.db, inner)).values()].filter((item) =>
    isOn('trash', item),
  );
  if (left.length > 0) await restore(tree, { ...byNesting(left), all }, options);
}
