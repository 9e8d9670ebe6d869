import { baseName } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { defer } from '../../db/trips';
import { contentTypeOf } from '../../media/content-types';
import { annotate, annotationsForCopy } from '../../tree/annotations';
import { recordChanges } from '../../tree/change-log';
import { type FileItem, type Item, isFile, isFolder } from '../../tree/items';
import { getByPath, getByUuid } from '../../tree/lookup';
import { nameColumns } from '../../tree/name-columns';
import { insertNode, requireAllowed, type Slot, takenBy, updateNode } from '../../tree/nodes';
import { parsePath } from '../../tree/paths';
import { above, isPrivate } from '../../tree/places';
import { noteExposure } from '../../tree/privacy';
import { requireRight } from '../../tree/rights';
import { occupantOf, prepareSlot, requireVacant } from '../../tree/slots';
import { changeFiles } from '../../tree/tallies';
import type { WriteDeps } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';
import { removeEmptyFiles } from '../../tree/versions';
import { type Entry, writeEntry } from './entries';
import { requireContentFitsName, requireContentsFit, requireMovable } from './move-checks';

export async function moveByUuid(
  deps: WriteDeps & Deps<'blobs'>,
  actor: Actor,
  { uuid, newPath, all }: { uuid: string; newPath: string; all: boolean },
): Promise<Entry> {
  await requireContentFitsName(deps, actor, uuid, baseName(newPath));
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
export async function rename(
  deps: WriteDeps & Deps<'blobs'>,
  actor: Actor,
  { uuid, name, all }: { uuid: string; name: string; all: boolean },
): Promise<Entry> {
  await requireContentFitsName(deps, actor, uuid, name);
  return writeEntry(deps, actor, 'files:write', async (tree) => {
    const item = await getByUuid(tree, uuid);
    const parent = item.node.id !== actor.rootId && above(item);
    if (!parent) throw new Refusal('invalid_path', 'The top folder cannot be renamed.');
    return moveItem(tree, item, { parent, name: name.normalize('NFC') }, all);
  });
}

/** Renames or moves an item. Without `all`, one version of several becomes a file of its own. */
export async function moveItem(
  tree: WritableTree,
  item: Item,
  slot: Slot,
  all: boolean,
): Promise<Item> {
  await requireMovable(tree, item, slot);
  if (slot.parent.node.id === item.node.parentId && slot.name === item.node.name) return item;

  const moved =
    isFile(item) && !all ? await moveVersion(tree, item, slot) : await moveNode(tree, item, slot);
  if (isFile(item) && contentTypeOf(item.node.name) !== contentTypeOf(slot.name)) {
    // The name says whether it is an image, so the job must measure it again.
    const versions = tree.db.updateTable('versions').where('fileId', '=', moved.node.id);
    await defer(tree.db, versions.set({ width: null, height: null }));
  }
  await recordChanges(tree, 'moved', [{ ...moved, from: item }]);
  // A file whose last version joins another is gone. That change names no version, as this lives on.
  const { node, ancestors } = item;
  const isEmptied = moved.node.id !== node.id && node.versionCount + node.trashCount === 1;
  if (isEmptied) await recordChanges(tree, 'purged', [{ node, ancestors }]);
  return moved;
}

async function moveNode(tree: WritableTree, item: Item, slot: Slot): Promise<Item> {
  await requireVacant(tree, slot);
  requireAllowed(tree, slot, item.node.kind);
  const columns = nameColumns(slot.name, item.node.label);
  const moved = { ...item, ...(await updateNode(tree, item, columns, slot.parent)) };
  if (isFolder(moved)) await requireContentsFit(tree, item, moved);
  return moved;
}

/** Versions that are moved to one path in turn are one file again there. */
async function moveVersion(tree: WritableTree, old: FileItem, slot: Slot): Promise<Item> {
  const { db } = tree;
  const { node, version } = old;
  const originId = node.originId ?? node.id;
  const occupant = await occupantOf(tree, slot);
  if (!occupant && node.versionCount === 1) return moveNode(tree, old, slot);

  const file = occupant ?? (await insertOffshoot(tree, old, slot));
  const fileId = file.node.id;
  if (occupant) {
    const sameNumber = db
      .selectFrom('versions')
      .select('id')
      .where((eb) => eb.and({ fileId, number: version.number }));
    const hasSameOrigin = (occupant.node.originId ?? fileId) === originId;
    // Access is a whole file's, and no move lifts what is set on the entry itself.
    const staysPrivate = node.access !== 'private' || isPrivate(occupant);
    if (!hasSameOrigin || !staysPrivate || (await sameNumber.executeTakeFirst()))
      throw takenBy(tree, occupant);
    requireRight(tree, occupant, 'files:write');
  }

  await changeFiles(tree, [node.id, fileId], async () => {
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
  return getByUuid(tree, version.id);
}

/** Makes the file for a version that leaves its own. It expires when that would have. */
async function insertOffshoot(tree: WritableTree, old: FileItem, slot: Slot): Promise<Item> {
  const { access, purgeAt: expiresAt } = old.node;
  const file = await insertNode(tree, { ...slot, access }, 'file');
  const stamped = await annotate(tree, file, { metadata: tree.actor.metadata, expiresAt });
  return annotate(tree, stamped, annotationsForCopy(tree, old, stamped));
}
