import { sql } from 'kysely';
import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { recordChange } from './change-log';
import { type Entry, toEntry } from './entries';
import {
  getByPath,
  getByUuid,
  getTrashFolders,
  type Item,
  isFile,
  parsePath,
  ZERO,
} from './lookup';
import { createFolder, findOccupant, requireFree, takenBy, updateNode } from './nodes';
import { below, findPlace, isPrivate, namesOf, type Place } from './places';
import { filesIn, foldersIn } from './subtree';
import { rebatchFolder, rebatchVersions } from './trash';
import { type Tree, type WritableTree, writeTree } from './tree';

export function restoreByUuid(
  deps: Deps,
  actor: Actor,
  { uuid, all }: { uuid: string; all: boolean },
): Promise<Entry> {
  return writeTree(deps, actor, 'files:delete', async (tree) => {
    const restored = await restoreItem(tree, await getByUuid(tree, uuid, 'trash'), all);
    return toEntry(tree, await getByUuid(tree, restored));
  });
}

export function restoreFolder(deps: Deps, actor: Actor, path: string): Promise<Entry> {
  return writeTree(deps, actor, 'files:delete', async (tree) => {
    await restorePath(tree, parsePath(path));
    return toEntry(tree, await getByPath(tree, path));
  });
}

/** Returns the uuid of what is now at the item's path. */
export async function restoreItem(tree: WritableTree, item: Item, all: boolean): Promise<string> {
  if (!isFile(item)) return restorePath(tree, namesOf(item, tree.root));
  const file = { ...item, ...(await makeWayFor(tree, item)) };
  await rebatchVersions(tree, file, all, 0);
  await recordChange(tree, 'restored', file);
  return file.version.id;
}

/** Undoes the newest delete at or below a path. What was deleted earlier stays in the trash. */
async function restorePath(tree: WritableTree, names: readonly string[]): Promise<string> {
  let newest = { place: tree.root, batch: 0 };
  for (const place of await getTrashFolders(tree, names)) {
    const batch = await newestBatchIn(tree, place);
    if (batch > newest.batch) newest = { place, batch };
  }
  const folder = await makeWayFor(tree, newest.place);
  await requireNoClash(tree, folder, newest.batch);
  await rebatchFolder(tree, folder.node, newest.batch, 0);
  await recordChange(tree, 'restored', folder);
  return folder.node.id;
}

/** Gives a trashed node a free name in a folder outside the trash, at its old path. */
async function makeWayFor(tree: WritableTree, place: Place): Promise<Place> {
  const { node } = place;
  if (node.batch === 0) return place;
  const parent = await reviveFolders(tree, place);
  await requireFree(tree, { parent, name: node.name });
  if (parent.node.id === node.parentId) return below(parent, node);

  // Another folder has taken the old one's place, and it may be public.
  const access = isPrivate(place) && !isPrivate(below(parent, node)) ? 'private' : node.access;
  return below(parent, await updateNode(tree, node, { parentId: parent.node.id, access }));
}

/** Brings back the folders above a place, without their other contents. Returns the innermost. */
async function reviveFolders(tree: WritableTree, { ancestors }: Place): Promise<Place> {
  let parent = tree.root;
  for (const folder of ancestors.slice(tree.root.ancestors.length + 1)) {
    const slot = { parent, name: folder.name };
    const live = await findOccupant(tree, slot, 'folder');
    if (live) {
      parent = live;
    } else if (folder.parentId === parent.node.id) {
      parent = below(
        parent,
        await updateNode(tree, folder, { batch: 0, trashCount: folder.trashCount - 1 }),
      );
    } else {
      parent = await createFolder(tree, slot, folder.access);
    }
  }
  return parent;
}

async function newestBatchIn({ db }: Tree, { node }: Place): Promise<number> {
  // A trashed folder's batch is the newest within it: nothing in it can be deleted afterwards.
  if (node.batch > 0) return node.batch;
  const { rows } = await sql<{ batch: number }>`
    select max(batch) as batch from (
      select batch from versions where "fileId" in ${filesIn(node)}
      union all
      select batch from nodes where id in ${foldersIn(node)}
    ) as batches
  `.execute(db);
  return rows[0]?.batch ?? 0;
}

/** Refuses when something below the folder has taken a name that the batch needs. */
async function requireNoClash(tree: Tree, folder: Place, batch: number): Promise<void> {
  const clash = await tree.db
    .selectFrom('nodes as trashed')
    .innerJoin('nodes as live', (join) =>
      join
        .onRef('live.parentId', '=', 'trashed.parentId')
        .onRef('live.name', '=', 'trashed.name')
        .on('live.batch', '=', ZERO),
    )
    .select('live.id')
    .where('trashed.parentId', 'in', foldersIn(folder.node))
    .where('trashed.trashCount', '>', ZERO)
    .where('trashed.batch', '=', batch)
    .limit(1)
    .executeTakeFirst();
  const occupant = clash && (await findPlace(tree.db, clash.id));
  if (occupant) throw takenBy(tree, occupant);
}
