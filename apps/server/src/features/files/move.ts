import { PATH_LIMITS } from '@stowage/api-client/rules';
import { sql } from 'kysely';
import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { chunksOf } from '../../db/chunks';
import { recordChanges } from '../../tree/change-log';
import { type FileItem, type Item, isFile, isFolder } from '../../tree/items';
import { findChild, getByPath, getByUuid } from '../../tree/lookup';
import {
  insertNode,
  nameColumns,
  prepareSlot,
  requireAllowed,
  requireFree,
  type Slot,
  takenBy,
  updateNode,
} from '../../tree/nodes';
import { parsePath } from '../../tree/paths';
import { above, below, isPrivate, isWithin, type Place, pathOf } from '../../tree/places';
import { noteExposure } from '../../tree/privacy';
import { carryTallies, changeFiles } from '../../tree/tallies';
import type { WriteDeps } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { removeEmptyFiles } from '../../tree/versions';
import { type Entry, writeEntry } from './entries';

export function moveByUuid(
  deps: WriteDeps,
  actor: Actor,
  { uuid, newPath, all }: { uuid: string; newPath: string; all: boolean },
): Promise<Entry> {
  async function move(tree: WritableTree) {
    const item = await getByUuid(tree, uuid);
    return moveItem(tree, item, await prepareSlot(tree, parsePath(newPath)), all);
  }
  return writeEntry(deps, actor, 'files:write', move, 'publish');
}

export function moveFolder(
  deps: WriteDeps,
  actor: Actor,
  { oldPath, newPath }: { oldPath: string; newPath: string },
): Promise<Entry> {
  async function move(tree: WritableTree) {
    const folder = await getByPath(tree, oldPath, 'folder');
    return moveItem(tree, folder, await prepareSlot(tree, parsePath(newPath)), true);
  }
  return writeEntry(deps, actor, 'files:write', move, 'publish');
}

/** Gives a file or a folder another name, in whichever folder it is by now. */
export function rename(
  deps: WriteDeps,
  actor: Actor,
  { uuid, name, all }: { uuid: string; name: string; all: boolean },
): Promise<Entry> {
  return writeEntry(deps, actor, 'files:write', async (tree) => {
    const item = await getByUuid(tree, uuid);
    const parent = item.node.id !== actor.rootId && above(item);
    if (!parent) throw new Refusal('invalid_path', 'The top folder cannot be renamed.');
    return moveItem(tree, item, { parent, name: name.normalize('NFC') }, all);
  });
}

/** Renames or moves an item. Without `all`, one version of several becomes a file of its own. */
async function moveItem(tree: WritableTree, item: Item, slot: Slot, all: boolean): Promise<Item> {
  requireOutside(slot.parent, item);
  if (slot.parent.node.id === item.node.parentId && slot.name === item.node.name) return item;

  const moved =
    isFile(item) && !all ? await moveVersion(tree, item, slot) : await moveNode(tree, item, slot);
  await recordChanges(tree, 'moved', [{ ...moved, from: item }]);
  // A file whose last version joins another is gone. That change names no version, as this lives on.
  const { node, ancestors } = item;
  const isEmptied = moved.node.id !== node.id && node.versionCount + node.trashCount === 1;
  if (isEmptied) await recordChanges(tree, 'purged', [{ node, ancestors }]);
  return moved;
}

/** Moves whole files and folders into one folder, under their own names. */
export async function moveInto(
  tree: WritableTree,
  items: readonly Item[],
  parent: Place,
): Promise<void> {
  const parentId = parent.node.id;
  const byNode = new Map(items.map((item) => [item.node.id, item]));
  const moving = [...byNode.values()].filter(({ node }) => node.parentId !== parentId);
  for (const item of moving) {
    requireOutside(parent, item);
    requireAllowed(tree, { parent, name: item.node.name }, item.node.kind);
  }
  await requireFree(
    tree,
    parent,
    moving.map(({ node }) => node.name),
  );

  for (const ids of chunksOf(moving.map(({ node }) => node.id))) {
    await carryTallies(tree, ids, () =>
      tree.db
        .updateTable('nodes')
        .set({ parentId, arrivedIn: tree.write })
        .where('id', 'in', ids)
        .execute(),
    );
  }
  const moved = moving.map((item) => ({ ...item, ...below(parent, item.node), from: item }));
  for (const item of moved) {
    noteExposure(tree, item.from, item);
    if (isFolder(item)) await requireContentsFit(tree, item.from, item);
  }
  await recordChanges(tree, 'moved', moved);
}

function requireOutside(destination: Place, { node }: Item): void {
  if (isWithin(destination, node.id))
    throw new Refusal('invalid_path', 'A folder cannot be moved into itself.');
}

async function moveNode(tree: WritableTree, item: Item, slot: Slot): Promise<Item> {
  await requireFree(tree, slot.parent, [slot.name]);
  requireAllowed(tree, slot, item.node.kind);
  const moved = { ...item, ...(await updateNode(tree, item, nameColumns(slot.name), slot.parent)) };
  if (isFolder(moved)) await requireContentsFit(tree, item, moved);
  return moved;
}

/** Versions that are moved to one path in turn are one file again there. */
async function moveVersion(tree: WritableTree, old: FileItem, slot: Slot): Promise<Item> {
  const { db } = tree;
  const { node, version } = old;
  const originId = node.originId ?? node.id;
  const occupant = await findChild(db, slot.parent, slot.name);
  if (!occupant && node.versionCount === 1) return moveNode(tree, old, slot);

  const file = occupant ?? (await insertNode(tree, { ...slot, access: node.access }, 'file'));
  const fileId = file.node.id;
  if (occupant) {
    const twin = db
      .selectFrom('versions')
      .select('id')
      .where((eb) => eb.and({ fileId, number: version.number }));
    const isKin = (occupant.node.originId ?? fileId) === originId;
    // Access is a whole file's, and no move lifts what is set on the entry itself.
    const fits = node.access !== 'private' || isPrivate(occupant);
    if (!isKin || !fits || (await twin.executeTakeFirst())) throw takenBy(tree, occupant);
  }

  await changeFiles(tree, [old, file], async () => {
    const lastNumber = Math.max(file.node.lastNumber, node.lastNumber);
    await db.updateTable('nodes').set({ originId, lastNumber }).where('id', '=', fileId).execute();
    await db
      .updateTable('versions')
      .set({ fileId, arrivedIn: tree.write })
      .where('id', '=', version.id)
      .execute();
    await removeEmptyFiles(tree, [node.id]);
  });
  noteExposure(tree, old, file);
  return { ...file, version: { ...version, fileId } };
}

/** A path that grew must not push anything below it past the limits, where no path could name it. */
async function requireContentsFit({ db }: Tree, before: Place, after: Place): Promise<void> {
  const depth = after.ancestors.length;
  const bytes = Buffer.byteLength(pathOf(after));
  if (depth <= before.ancestors.length && bytes <= Buffer.byteLength(pathOf(before))) return;

  const { rows } = await sql`
    with recursive paths (id, kind, depth, bytes) as (
      select id, kind, cast(${depth} as integer), cast(${bytes} as integer)
      from nodes where id = ${after.node.id}
      union all
      select nodes.id, nodes.kind, paths.depth + 1, paths.bytes + 1 + octet_length(nodes.name)
      from paths cross join nodes where paths.kind = 'folder' and nodes."parentId" = paths.id
    )
    select id from paths where depth > ${PATH_LIMITS.depth} or bytes > ${PATH_LIMITS.bytes} limit 1
  `.execute(db);
  if (rows.length > 0) {
    throw new Refusal(
      'invalid_path',
      `A path inside the folder would pass ${PATH_LIMITS.bytes} bytes or ${PATH_LIMITS.depth} levels.`,
    );
  }
}
