import { sql } from 'kysely';
import type { Actor } from '../../base/actor';
import { groupBy } from '../../base/group-by';
import { listOf } from '../../db/json-tables';
import {
  type Picker,
  pickAll,
  pickNamed,
  pickTrashedTogether,
  rebatchFiles,
  rebatchFolder,
} from '../../tree/batches';
import { recordChanges, recordChangesOfFiles } from '../../tree/change-log';
import {
  byVersionCount,
  columnOf,
  type FileSet,
  fileSetOf,
  filesUnder,
  filesWhere,
  type ItemSet,
  isEmpty,
  itemSetOf,
  loadFiles,
} from '../../tree/file-sets';
import { type FileItem, type Item, isFile, isFolder, uuidOf } from '../../tree/items';
import { findTrashFolders, getByUuid, getTrashFolders, ZERO } from '../../tree/lookup';
import { parsePath } from '../../tree/paths';
import { lineageOf, namesOf, type Place } from '../../tree/places';
import { enforcePrivacy } from '../../tree/privacy';
import { requireRight } from '../../tree/rights';
import { requireNoLocksBelow, requireOwnTrash, requireRightToFiles } from '../../tree/set-rights';
import { filesIn, foldersIn, trashBelow } from '../../tree/subtree';
import { type WriteDeps, writeTree } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { toEntry } from './entries';
import { findLeaves } from './leaves';
import {
  claimNames,
  claimNamesWithin,
  hasNameConflict,
  type IfTaken,
  reviveFolders,
} from './name-conflicts';

export interface RestoreOptions {
  /** Takes every trashed version of a file, and not only those that one delete took. */
  all?: boolean;
  /** Also takes what was deleted earlier, as far as its names are free. */
  everything: boolean;
  ifTaken: IfTaken;
}

export function restoreByUuid(
  deps: WriteDeps,
  actor: Actor,
  { uuid, ...options }: RestoreOptions & { uuid: string },
) {
  return writeTree(deps, actor, 'files:delete', async (tree) =>
    restoreOne(tree, await getByUuid(tree, uuid, 'trash'), options),
  );
}

export function restoreFolder(
  deps: WriteDeps,
  actor: Actor,
  { path, ...options }: RestoreOptions & { path: string },
) {
  return writeTree(deps, actor, 'files:delete', async (tree) => {
    const [folder] = await getTrashFolders(tree, parsePath(path));
    return restoreOne(tree, folder, options);
  });
}

async function restoreOne(tree: WritableTree, item: Item, options: RestoreOptions) {
  const items = itemSetOf(tree.db, [item]);
  const [restored = item] = await restoreItems(tree, items, options);
  await enforcePrivacy(tree);
  const entry = toEntry(tree, await getByUuid(tree, uuidOf(restored)));
  return { ...entry, remaining: await countRemaining(tree, items) };
}

/** Returns the folders that came back. In the trash, a folder stands for all that had its path. */
export async function restoreItems(
  tree: WritableTree,
  items: ItemSet,
  { all, everything, ifTaken }: RestoreOptions,
): Promise<Place[]> {
  const folders: Place[] = [];
  for (const folder of items.folders) {
    const names = namesOf(folder, tree.root);
    const { place, batch } = await findNewestDelete(tree, names);
    folders.push(await restoreBatch(tree, place, batch, ifTaken));
    if (everything) await restoreEarlierDeletes(tree, names, ifTaken === 'fail' ? 'skip' : ifTaken);
  }
  const pick = all || everything ? pickAll('trash') : pickTrashedTogether;
  await restoreFiles(tree, items.files, pick, ifTaken);
  return folders;
}

/** Files that can go back just where they were do so together. The others need a place each. */
export async function restoreFiles(
  tree: WritableTree,
  files: FileSet,
  pick: Picker,
  ifTaken: IfTaken,
): Promise<void> {
  if (isEmpty(files)) return;
  await requireRightToFiles(tree, files, 'files:delete');
  const { db } = tree;
  const replaced = new Set<Place>();
  for (const parent of files.parents.filter(({ node }) => node.batch > 0)) {
    const revived = await reviveFolders(tree, lineageOf(parent));
    if (revived.node.id !== parent.node.id) replaced.add(parent);
  }

  const inPlace = filesUnder(db, files, (parent) => !replaced.has(parent));
  const displaced = filesUnder(db, files, (parent) => replaced.has(parent));
  const conflicting = await loadFiles(db, filesWhere(inPlace, hasNameConflict(inPlace)));
  const ids = conflicting.map(({ node }) => node.id);
  const free =
    ids.length > 0 ? filesWhere(inPlace, sql`files.id not in ${listOf(db, ids)}`) : inPlace;

  await takeOutOfTrash(tree, free, pick);
  await restoreOneByOne(tree, [...conflicting, ...(await loadFiles(db, displaced))], pick, ifTaken);
}

async function restoreOneByOne(
  tree: WritableTree,
  files: readonly FileItem[],
  pick: Picker,
  ifTaken: IfTaken,
): Promise<void> {
  for (const siblings of groupBy(files, ({ node }) => node.parentId).values()) {
    // Of two files that had one name, the second finds it taken.
    for (let waiting: FileItem[] = siblings; waiting.length > 0; ) {
      const { ready, later } = await claimNames(tree, waiting, ifTaken);
      await takeOutOfTrash(tree, fileSetOf(tree.db, ready), pick);
      waiting = later;
    }
  }
}

async function takeOutOfTrash(tree: WritableTree, files: FileSet, pick: Picker): Promise<void> {
  if (isEmpty(files)) return;
  await rebatchFiles(tree, files, pick, 0);
  await recordChangesOfFiles(tree, 'restored', files);
}

/** Undoes one delete, as far as it concerns a folder and what is below it. */
export async function restoreBatch(
  tree: WritableTree,
  place: Place,
  batch: number,
  ifTaken: IfTaken,
): Promise<Place> {
  requireRight(tree, place, 'files:delete', 'trash');
  await requireOwnTrash(tree, place, 'files:delete');
  const hasBatch = sql`exists (select 1 from versions where "fileId" = nodes.id and batch = ${batch})`;
  await requireNoLocksBelow(tree, place, hasBatch);

  const [folder] =
    place.node.batch === 0 ? [place] : (await claimNames(tree, [place], ifTaken)).ready;
  if (!folder) return place;
  await claimNamesWithin(tree, folder, batch, ifTaken);
  await rebatchFolder(tree, trashBelow(folder.node), batch, 0);
  await recordChanges(tree, 'restored', [folder]);
  return folder;
}

/** After these have been restored: how many files the trash still holds at or below their paths. */
export async function countRemaining(tree: Tree, { folders, files }: ItemSet): Promise<number> {
  const scopes = isEmpty(files) ? [] : [columnOf(byVersionCount(files).several, 'id')];
  for (const item of folders) {
    const namesakes = await findTrashFolders(tree, namesOf(item, tree.root));
    scopes.push(...namesakes.map(({ node }) => filesIn(trashBelow(node))));
  }

  let remaining = 0;
  for (const ids of scopes) {
    const { count } = await tree.db
      .selectFrom('nodes')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('id', 'in', ids)
      .where('trashCount', '>', ZERO)
      .executeTakeFirstOrThrow();
    remaining += count;
  }
  return remaining;
}

/** The newest batch in the trash at or below a path, and the folder that has it. */
export async function findNewestDelete(tree: Tree, names: readonly string[]) {
  let newest = { place: tree.root, batch: 0 };
  for (const place of await getTrashFolders(tree, names)) {
    const batch = await newestBatchIn(tree, place);
    if (batch > newest.batch) newest = { place, batch };
  }
  return newest;
}

/** File by file, since folders that have had one path must become one. The later delete wins a name. */
async function restoreEarlierDeletes(
  tree: WritableTree,
  names: readonly string[],
  ifTaken: IfTaken,
) {
  let leaves: Item[] = [];
  for (const folder of await findTrashFolders(tree, names)) {
    leaves = leaves.concat(await findLeaves(tree, folder, 'trash'));
  }
  const files = leaves.filter(isFile).sort((a, b) => b.version.batch - a.version.batch);
  for (const file of files) requireRight(tree, file, 'files:delete');
  await restoreOneByOne(tree, files, pickNamed, ifTaken);
  for (const folder of leaves.filter(isFolder)) {
    await restoreBatch(tree, folder, folder.node.batch, 'skip');
  }
}

async function newestBatchIn({ db }: Tree, { node }: Place): Promise<number> {
  // A trashed folder's batch is the newest within it: nothing in it can be deleted afterwards.
  if (node.batch > 0) return node.batch;
  const { rows } = await sql<{ batch: number }>`
    select max(batch) as batch from (
      select batch from versions where "fileId" in ${filesIn(trashBelow(node))}
      union all
      select batch from nodes where id in ${foldersIn(trashBelow(node))}
    ) as batches
  `.execute(db);
  return rows[0]?.batch ?? 0;
}
