import { baseName, obstacleTo } from '@stowage/api-client/rules';
import { type Expression, sql } from 'kysely';
import { type Actor, requirePermission } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { groupBy } from '../../base/group-by';
import { pickBatch } from '../../tree/batches';
import { parentIdIn } from '../../tree/change-log';
import {
  countFiles,
  FILE_COLUMNS,
  type FileSet,
  filesUnder,
  filesWhere,
  findFileSet,
  isEmpty,
  withFixedRows,
} from '../../tree/file-sets';
import type { Item } from '../../tree/items';
import { findByUuid, findByUuids, getParent, isVisible } from '../../tree/lookup';
import { removeFolder } from '../../tree/nodes';
import { findPlace, isWithin, type Place, pathOf } from '../../tree/places';
import { guardsOf, rightsIn } from '../../tree/rights';
import type { ChangeTable } from '../../tree/tables';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { writeOfId } from '../../tree/write-ids';
import { moveInto } from '../files/move-into';
import { restoreBatch, restoreFiles } from '../files/restore';

type Changes = ReturnType<typeof ownChanges>;

/** Takes back one of the actor's own deletes or moves, from what the change log says it did. */
export function undoWrite(
  deps: WriteDeps,
  actor: Actor,
  { undoId, publish }: { undoId: number; publish: boolean },
): Promise<void> {
  return writeTree(deps, actor, null, async (tree) => {
    const write = writeOfId(tree, undoId);
    if (write === undefined) throw nothingToUndo();
    const changes = ownChanges(tree, write);
    const { action } = await changes
      .select('action')
      .where('action', 'in', ['trashed', 'moved'])
      .limit(1)
      .executeTakeFirstOrThrow(nothingToUndo);
    const undone = changes.where('action', '=', action);
    if (action === 'trashed') return untrash(tree, undone, write);

    tree.onExposure = publish ? 'publish' : 'refuse';
    await moveBack(tree, undone);
    await removeEmptyFolders(tree, await readFolders(changes.where('action', '=', 'created')));
  });
}

function ownChanges({ db, actor: { workspaceId, subject, rootId } }: Tree, write: number) {
  return db
    .selectFrom('changes')
    .where((eb) => eb.and({ workspaceId, write, subject }))
    .where('trail', 'like', `%${rootId}/%`);
}

function readFolders(changes: Changes): Promise<ChangeTable[]> {
  return changes.selectAll().where('kind', '=', 'folder').orderBy('position').execute();
}

/**
 * Runs `work` on the versions that some changes name, if they are in the actor's sight and meet a
 * condition on the change `c`, the version `v` and its file `n`. A moved one has `fromId` too.
 */
function withChangedFiles<Result>(
  tree: Tree,
  changes: Changes,
  condition: Expression<unknown>,
  work: (files: FileSet) => Promise<Result>,
  indexedColumn?: 'fromId',
): Promise<Result> {
  const { db, root } = tree;
  const isInSight = (parent: Place) =>
    isWithin(parent, root.node.id) && rightsIn(tree, parent).permissions.length > 0;
  const ofFiles = changes.select(['uuid', 'trail', 'fromTrail']).where('kind', '=', 'file');
  const rows: FileSet['rows'] = sql`(
    select ${FILE_COLUMNS}, v.id as uuid, ${parentIdIn(sql`c."fromTrail"`)} as "fromId"
    from ${ofFiles} as c cross join versions as v cross join nodes as n
    where v.id = c.uuid and n.id = v."fileId" and ${condition}
  )`;
  async function workWithinRoot(fixed: FileSet['rows']) {
    const files = await findFileSet(db, fixed);
    return work(filesUnder(db, files, isInSight));
  }
  return withFixedRows(db, rows, workWithinRoot, indexedColumn);
}

/** Restores that batch alone, and passes over what has since been restored or deleted for good. */
async function untrash(tree: WritableTree, changes: Changes, batch: number): Promise<void> {
  requirePermission(tree.actor, 'files:delete');
  const uuids = (await readFolders(changes)).map(({ uuid }) => uuid);
  const folders = [...(await findByUuids(tree.db, uuids)).values()].filter(
    // A folder is outside the trash again once one file has been restored from it.
    (folder) => isVisible(tree, folder, 'trash') && [0, batch].includes(folder.node.batch),
  );
  for (const folder of folders) await restoreBatch(tree, folder, batch, 'fail');

  await withChangedFiles(tree, changes, sql`v.batch = ${batch}`, async (files) => {
    if (folders.length === 0 && isEmpty(files)) throw nothingToUndo();
    await restoreFiles(tree, files, pickBatch(batch), 'fail');
  });
}

/** Only while all is where the move left it: what someone has done since is not undone with it. */
async function moveBack(tree: WritableTree, changes: Changes): Promise<void> {
  requirePermission(tree.actor, 'files:write');
  const { db } = tree;
  const folderChanges = await readFolders(changes);
  const found = await findByUuids(
    db,
    folderChanges.map(({ uuid }) => uuid),
  );
  const foldersFrom = groupBy(folderChanges, ({ fromTrail }) => parentIn(fromTrail));

  async function moveAll(files: FileSet) {
    await requireAllFiles(tree, changes, files);
    const sources = await db
      .selectFrom(files.rows.as('files'))
      .select(sql<string>`"fromId"`.as('id'))
      .distinct()
      .execute();
    for (const id of new Set([...foldersFrom.keys(), ...sources.map((source) => source.id)])) {
      const folders = (foldersFrom.get(id) ?? []).map((change) =>
        requireUnmoved(tree, change, found.get(change.uuid)),
      );
      const items = { folders, files: filesWhere(files, sql`files."fromId" = ${id}`) };
      await moveInto(tree, items, await getParent(tree, id));
    }
  }
  const isUnmoved = sql`v.batch = 0 and n."parentId" = ${parentIdIn(sql`c.trail`)}`;
  await withChangedFiles(tree, changes, isUnmoved, moveAll, 'fromId');
}

/** Refuses, naming the first, if the changes are of more files than these. */
async function requireAllFiles(tree: Tree, changes: Changes, files: FileSet): Promise<void> {
  const ofFiles = changes.where('kind', '=', 'file');
  const { count } = await ofFiles
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  if (count === (await countFiles(tree.db, files))) return;

  const missing = ofFiles
    .select('uuid')
    .except(sql<{ uuid: string }>`select uuid from ${files.rows} as files`);
  const change = await ofFiles
    .selectAll()
    .where('uuid', 'in', missing)
    .orderBy('position')
    .limit(1)
    .executeTakeFirstOrThrow();
  requireUnmoved(tree, change, await findByUuid(tree.db, change.uuid));
}

function requireUnmoved(tree: Tree, { path, trail }: ChangeTable, item: Item | undefined): Item {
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

/** Takes away the folders that a move made, innermost first, unless something is in them by now. */
async function removeEmptyFolders(
  tree: WritableTree,
  created: readonly ChangeTable[],
): Promise<void> {
  for (const { uuid } of created.toReversed()) {
    const folder = await findPlace(tree.db, uuid);
    if (!folder || !isVisible(tree, folder, 'live')) continue;
    if (obstacleTo(guardsOf(tree, folder), 'files:write', tree.now)) continue;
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
