import { type Actor, requirePermission } from '../actor';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { isFile, isFolder } from '../files/items';
import { findByUuids, getByUuid, getByUuids, isVisible } from '../files/lookup';
import { moveInto } from '../files/move';
import { restoreBatch, restoreFiles } from '../files/restore';
import type { ChangeTable } from '../files/tables';
import { type WritableTree, writeTree } from '../files/tree';
import { pickVersions, versionRows } from '../files/versions';
import { groupBy } from '../group-by';

type Change = Pick<ChangeTable, 'action' | 'uuid' | 'fromTrail'>;

/** Takes back one of the actor's own deletes or moves, from what the change log says it did. */
export function undoWrite(deps: Deps, actor: Actor, write: number): Promise<void> {
  return writeTree(deps, actor, null, async (tree) => {
    const changes = await tree.db
      .selectFrom('changes')
      .select(['action', 'uuid', 'fromTrail'])
      .where((eb) => eb.and({ workspaceId: actor.workspaceId, write, subject: actor.subject }))
      .where('action', 'in', ['trashed', 'moved'])
      .where('trail', 'like', `%${actor.rootId}/%`)
      .execute();
    if (!changes[0]) throw nothingToUndo();
    await (changes[0].action === 'trashed'
      ? untrash(tree, changes, write)
      : moveBack(tree, changes));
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

  for (const folder of items.filter(isFolder)) await restoreBatch(tree, folder, batch);
  await restoreFiles(tree, items.filter(isFile), (files) =>
    versionRows.and([pickVersions(files, 'trash'), versionRows('batch', '=', batch)]),
  );
}

async function moveBack(tree: WritableTree, changes: readonly Change[]): Promise<void> {
  requirePermission(tree.actor, 'files:write');
  for (const [parentId, siblings] of groupBy(
    changes,
    ({ fromTrail }) => fromTrail?.split('/').at(-2) ?? '',
  )) {
    const items = await getByUuids(
      tree,
      siblings.map(({ uuid }) => uuid),
      'live',
    );
    await moveInto(tree, items, await getByUuid(tree, parentId));
  }
}

function nothingToUndo(): Refusal {
  return new Refusal('not_found', 'There is nothing of that change left to undo.');
}
