import { sql } from 'kysely';
import type { Actor } from '../actor';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { groupBy } from '../group-by';
import { recordChanges } from './change-log';
import { type Entry, toEntry } from './entries';
import { type FileItem, type Item, isFile, isFolder } from './items';
import { getByPath, getByUuid, getTrashFolders, ZERO } from './lookup';
import { createFolder, findOccupant, requireFree, updateNode } from './nodes';
import { parsePath } from './paths';
import { below, isPrivate, namesOf, type Place, pathOf } from './places';
import { filesIn, foldersIn, trashOf } from './subtree';
import { rebatchFiles, rebatchFolder } from './trash';
import { type Tree, type WritableTree, writeTree } from './tree';
import { type Picker, pickVersions } from './versions';

export function restoreByUuid(
  deps: Deps,
  actor: Actor,
  { uuid, all }: { uuid: string; all: boolean },
): Promise<Entry> {
  return writeTree(deps, actor, 'files:delete', async (tree) => {
    const item = await getByUuid(tree, uuid, 'trash');
    await restoreItems(tree, [item], all);
    return toEntry(
      tree,
      await (isFile(item) ? getByUuid(tree, uuid) : getByPath(tree, pathOf(item, tree.root))),
    );
  });
}

export function restoreFolder(deps: Deps, actor: Actor, path: string): Promise<Entry> {
  return writeTree(deps, actor, 'files:delete', async (tree) => {
    await restorePath(tree, parsePath(path));
    return toEntry(tree, await getByPath(tree, path));
  });
}

export async function restoreItems(
  tree: WritableTree,
  items: readonly Item[],
  all: boolean,
): Promise<void> {
  for (const folder of items.filter(isFolder)) await restorePath(tree, namesOf(folder, tree.root));
  await restoreFiles(tree, items.filter(isFile), (files) => pickVersions(files, all && 'trash'));
}

export async function restoreFiles(
  tree: WritableTree,
  files: readonly FileItem[],
  pick: Picker,
): Promise<void> {
  for (const siblings of groupBy(files, ({ node }) => node.parentId).values()) {
    const parent = await makeWayFor(tree, siblings);
    await rebatchFiles(tree, siblings, pick, 0);
    await recordChanges(
      tree,
      'restored',
      siblings.map((file) => ({ ...file, ...below(parent, file.node) })),
    );
  }
}

/** Undoes one delete, as far as it concerns a folder and what is below it. */
export async function restoreBatch(tree: WritableTree, place: Place, batch: number): Promise<void> {
  const folder =
    place.node.batch === 0 ? place : below(await makeWayFor(tree, [place]), place.node);
  await requireNoClash(tree, folder, batch);
  await rebatchFolder(tree, trashOf(folder.node), batch, 0);
  await recordChanges(tree, 'restored', [folder]);
}

/** Undoes the newest delete at or below a path. What was deleted earlier stays in the trash. */
async function restorePath(tree: WritableTree, names: readonly string[]): Promise<void> {
  let newest = { place: tree.root, batch: 0 };
  for (const place of await getTrashFolders(tree, names)) {
    const batch = await newestBatchIn(tree, place);
    if (batch > newest.batch) newest = { place, batch };
  }
  await restoreBatch(tree, newest.place, newest.batch);
}

/** Gives trashed siblings their old paths back, in a folder outside the trash. Returns that folder. */
async function makeWayFor(
  tree: WritableTree,
  siblings: readonly [Place, ...Place[]],
): Promise<Place> {
  const parent = await reviveFolders(tree, siblings[0]);
  // A file that still has a version outside the trash has kept its name.
  const trashed = new Map(
    siblings.filter(({ node }) => node.batch > 0).map((place) => [place.node.id, place]),
  );
  await requireFree(
    tree,
    parent,
    Array.from(trashed.values(), ({ node }) => node.name),
  );

  for (const place of trashed.values()) {
    const { node } = place;
    if (node.parentId === parent.node.id) continue;
    // Another folder has taken the old one's place, and it may be public.
    const access = isPrivate(place) && !isPrivate(below(parent, node)) ? 'private' : node.access;
    await updateNode(tree, node, { parentId: parent.node.id, access });
  }
  return parent;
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
        await updateNode(tree, folder, { batch: 0, trashCount: sql`"trashCount" - 1` }),
      );
    } else {
      parent = await createFolder(tree, { ...slot, access: folder.access });
    }
  }
  return parent;
}

async function newestBatchIn({ db }: Tree, { node }: Place): Promise<number> {
  // A trashed folder's batch is the newest within it: nothing in it can be deleted afterwards.
  if (node.batch > 0) return node.batch;
  const { rows } = await sql<{ batch: number }>`
    select max(batch) as batch from (
      select batch from versions where "fileId" in ${filesIn(trashOf(node))}
      union all
      select batch from nodes where id in ${foldersIn(trashOf(node))}
    ) as batches
  `.execute(db);
  return rows[0]?.batch ?? 0;
}

/** Refuses when a name that the batch needs below the folder is taken, or is needed twice. */
async function requireNoClash(tree: Tree, folder: Place, batch: number): Promise<void> {
  const returning = tree.db
    .selectFrom('nodes')
    .select('nodes.name')
    .where('nodes.parentId', 'in', foldersIn(trashOf(folder.node)))
    .where('nodes.trashCount', '>', ZERO)
    .where('nodes.batch', '=', batch)
    .limit(1);
  const taken = returning.innerJoin('nodes as live', (join) =>
    join
      .onRef('live.parentId', '=', 'nodes.parentId')
      .onRef('live.name', '=', 'nodes.name')
      .on('live.batch', '=', ZERO),
  );
  const twice = returning.groupBy(['parentId', 'name']).having((eb) => eb.fn.countAll(), '>', 1);

  const clash = (await taken.executeTakeFirst()) ?? (await twice.executeTakeFirst());
  if (clash)
    throw new Refusal(
      'path_taken',
      `Another file or folder has taken the place of "${clash.name}".`,
    );
}
