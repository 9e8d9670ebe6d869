import { baseName } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { groupBy } from '../../base/group-by';
import { type Item, isFile, isFolder } from '../../tree/items';
import { findByUuids, getParent, isVisible } from '../../tree/lookup';
import { removeFolder } from '../../tree/nodes';
import { findPlace, pathOf } from '../../tree/places';
import type { ChangeTable } from '../../tree/tables';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';
import { type Picker, pickVersions, versionRows } from '../../tree/versions';
import { writeOfId } from '../../tree/write-ids';
import { moveInto } from '../files/move';
import { restoreBatch, restoreFiles } from '../files/restore';

type Change = Pick<ChangeTable, 'action' | 'kind' | 'uuid' | 'path' | 'trail' | 'fromTrail'>;

/** Takes back one of the actor's own deletes or moves, from what the change log says it did. */
export function undoWrite(
  deps: WriteDeps,
  actor: Actor,
  { undoId, publish }: { undoId: number; publish: boolean },
): Promise<void> {
  return writeTree(deps, actor, null, async (tree) => {
    const write = writeOfId(tree, undoId);
    if (write === undefined) throw nothingToUndo();
    const changes = await tree.db
      .selectFrom('changes')
      .select(['action', 'kind', 'uuid', 'path', 'trail', 'fromTrail'])
      .where((eb) => eb.and({ workspaceId: actor.workspaceId, write, subject: actor.subject }))
      .where('trail', 'like', `%${actor.rootId}/%`)
      .orderBy('position')
      .execute();
    const byAction = groupBy(changes, ({ action }) => action);
    const [trashed, moved] = [byAction.get('trashed'), byAction.get('moved')];

    if (trashed) return untrash(tree, trashed, write);
    if (!moved) throw nothingToUndo();
    tree.onExposure = publish ? 'publish' : 'refuse';
    await moveBack(tree, moved);
    await removeEmptyFolders(tree, byAction.get('created') ?? []);
  });
}

/** Restores that batch alone, and passes over what has since been restored or deleted for good. */
async function untrash(
  tree: WritableTree,
  changes: readonly Change[],
  batch: number,
): Promise<void> {
  requirePermission(tree.actor, 'files:delete');
  const found = await findByUuids(
    tree.db,
    changes.map(({ uuid }) => uuid),
  );
  const items = [...found.values()].filter(
    // A folder is outside the trash again once one file has been restored from it.
    (item) =>
      isVisible(tree, item, 'trash') && [0, batch].includes((item.version ?? item.node).batch),
  );
  if (items.length === 0) throw nothingToUndo();

  for (const folder of items.filter(isFolder)) await restoreBatch(tree, folder, batch, 'fail');
  const pick: Picker = (files) =>
    versionRows.and([pickVersions(files, 'trash'), versionRows('batch', '=', batch)]);
  await restoreFiles(tree, items.filter(isFile), pick, 'fail');
}

/** Only while all is where the move left it: what someone has done since is not undone with it. */
async function moveBack(tree: WritableTree, changes: readonly Change[]): Promise<void> {
  requirePermission(tree.actor, 'files:write');
  const found = await findByUuids(
    tree.db,
    changes.map(({ uuid }) => uuid),
  );
  function stillThere({ uuid, path, trail }: Change): Item {
    const item = found.get(uuid);
    const name = baseName(path);
    if (!item || !isVisible(tree, item, 'live')) {
      throw new Refusal('not_found', `"${name}" has been deleted since.`);
    }
    if (item.node.parentId === parentIn(trail)) return item;
    throw new Refusal(
      'changed_since',
      `"${name}" has been moved since, to ${pathOf(item, tree.root)}.`,
    );
  }

  for (const [parentId, siblings] of groupBy(changes, ({ fromTrail }) => parentIn(fromTrail))) {
    await moveInto(tree, siblings.map(stillThere), await getParent(tree, parentId));
  }
}

/** Takes away the folders that a move made, innermost first, unless something is in them by now. */
async function removeEmptyFolders(tree: WritableTree, created: readonly Change[]): Promise<void> {
  for (const { uuid } of created.toReversed()) {
    const folder = await findPlace(tree.db, uuid);
    if (!folder || !isVisible(tree, folder, 'live')) continue;
    const { folderCount, fileCount, trashCount, isRoot } = folder.node;
    if (folderCount + fileCount + trashCount + isRoot === 0) await removeFolder(tree, folder);
  }
}

function parentIn(trail: string | null): string {
  return trail?.split('/').at(-2) ?? '';
}

function nothingToUndo(): Refusal {
  return new Refusal('not_found', 'There is nothing of that change left to undo.');
}
