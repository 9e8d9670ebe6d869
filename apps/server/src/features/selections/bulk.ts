import { sql } from 'kysely';
import type { z } from 'zod';
import { type Actor, requirePermission } from '../../base/actor';
import {
  countFiles,
  filesWhere,
  type ItemSet,
  isEmpty,
  itemSetOf,
  listAllUuids,
  withFixedRows,
} from '../../tree/file-sets';
import { isFile, isOn } from '../../tree/items';
import { findByUuids, getByUuids } from '../../tree/lookup';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { OnExposure, WritableTree } from '../../tree/tree';
import { idOfWrite } from '../../tree/write-ids';
import { retagAll } from '../annotations/annotating';
import { changeAccessOfAll } from '../files/access';
import { toEntry } from '../files/entries';
import { purgeItems } from '../files/purge';
import { countRemaining, type RestoreOptions, restoreItems } from '../files/restore';
import { trashItems } from '../files/trash';
import { decideAll } from '../review/review';
import type { BulkBody } from './schemas';
import { byNesting, loadOneByOne, loadSelection, takesAllVersions } from './selection';
import { transfer } from './transfer';

type Bulk = z.infer<typeof BulkBody>;

const ACTIONS = {
  move: { permission: 'files:write', side: 'live', canUndo: true },
  copy: { permission: 'files:write', side: 'live', canUndo: false },
  trash: { permission: 'files:delete', side: 'live', canUndo: true },
  restore: { permission: 'files:delete', side: 'trash', canUndo: false },
  purge: { permission: 'files:purge', side: 'trash', canUndo: false },
  access: { permission: 'files:publish', side: 'live', canUndo: false },
  tag: { permission: 'files:write', side: 'live', canUndo: false },
  approve: { permission: 'files:review', side: 'live', canUndo: false },
  reject: { permission: 'files:review', side: 'live', canUndo: false },
} as const;

/** One action on a whole selection, or on none of it. */
export function runBulk(deps: WriteDeps, actor: Actor, bulk: Bulk) {
  const { permission, side, canUndo } = ACTIONS[bulk.action];
  const { selection } = bulk;
  if (bulk.action === 'copy') requirePermission(actor, 'files:read');

  async function act(tree: WritableTree, selected: ItemSet) {
    const { outer } = byNesting(tree.db, selected);
    const count = outer.folders.length + (await countFiles(tree.db, outer.files));
    const outcome = { count, canUndo, ...(await apply(tree, selected, bulk)) };
    const undoId = outcome.canUndo && tree.changeCount > 0 ? idOfWrite(tree, tree.write) : null;
    return { count: outcome.count, undoId, ...(await detailsOf(tree, outer, bulk)) };
  }

  async function selectAndAct(tree: WritableTree) {
    const { folders, files } = await loadSelection(tree, selection, side);
    if ('uuids' in selection || isEmpty(files)) return act(tree, { folders, files });
    // The action changes what its listing would give.
    return withFixedRows(tree.db, files.rows, (rows) =>
      act(tree, { folders, files: { ...files, rows } }),
    );
  }
  return writeTree(deps, actor, permission, selectAndAct, onExposureOf(bulk));
}

function onExposureOf(bulk: Bulk): OnExposure {
  if (bulk.action === 'move') return bulk.publish ? 'publish' : 'refuse';
  return bulk.action === 'access' ? 'publish' : 'keep-private';
}

/** A transfer may skip rows, or rename them past undoing, and then says so. */
async function apply(tree: WritableTree, selected: ItemSet, bulk: Bulk) {
  const { outer } = byNesting(tree.db, selected);
  const all = takesAllVersions(bulk.selection);
  switch (bulk.action) {
    case 'move':
    case 'copy':
      return transfer(tree, outer, bulk);
    case 'trash':
      await trashItems(tree, outer, all);
      break;
    case 'purge':
      await purgeItems(tree, outer, all);
      break;
    case 'restore':
      await restore(tree, selected, { ...bulk, all });
      break;
    case 'tag':
      return { count: await retagAll(tree, await loadOneByOne(tree, selected), bulk) };
    case 'approve':
    case 'reject': {
      const items = await loadOneByOne(tree, { ...selected, folders: [] });
      // Approving all that a folder lists must not release what a scan has rejected.
      const isMeant = 'uuids' in bulk.selection || bulk.selection.listing.status !== undefined;
      const files = items
        .filter(isFile)
        .filter(({ version }) => isMeant || version.status !== 'rejected');
      return { count: await decideAll(tree, files, bulk.action, bulk.reason) };
    }
    case 'access':
      await changeAccessOfAll(tree, selected, bulk.access);
  }
}

async function detailsOf(tree: WritableTree, items: ItemSet, { action, selection }: Bulk) {
  if (action === 'restore') return { remaining: await countRemaining(tree, items) };
  if (action !== 'access' || !('uuids' in selection)) return {};
  const changed = await getByUuids(tree, selection.uuids, 'live');
  return { entries: changed.map((item) => toEntry(tree, item)) };
}

/** A folder brings back only its newest batch, so what was selected inside it may still be to do. */
async function restore(tree: WritableTree, selected: ItemSet, options: RestoreOptions) {
  const { db } = tree;
  const { outer, inner } = byNesting(db, selected);
  await restoreItems(tree, outer, options);

  const isStillTrashed = sql`(select batch from versions where id = files.uuid) > 0`;
  const uuids = await listAllUuids(db, {
    ...inner,
    files: filesWhere(inner.files, isStillTrashed),
  });
  const left = [...(await findByUuids(db, uuids)).values()].filter((item) => isOn('trash', item));
  if (left.length > 0) await restore(tree, itemSetOf(db, left), options);
}
