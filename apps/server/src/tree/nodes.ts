import { randomUUID } from 'node:crypto';
import { isOfType, searchKey, sortKey } from '@stowage/api-client/rules';
import type { UpdateObject } from 'kysely';
import { Refusal } from '../base/errors';
import type { Db, Tables } from '../db/tables';
import { contentTypeOf } from '../media/content-types';
import { recordChanges } from './change-log';
import { accessAtFreePath } from './departures';
import { findChild, findChildren } from './lookup';
import { requireValidPath } from './paths';
import { below, type Node, namesOf, type Place, pathOf } from './places';
import { noteExposure } from './privacy';
import { foldersIn } from './subtree';
import { carryTallies } from './tallies';
import type { Tree, WritableTree } from './tree';

/** A name in a folder, where something is about to be put. */
export interface Slot {
  parent: Place;
  name: string;
  /** For a node that is made there. `inherit` by default. */
  access?: Node['access'];
  /** What such a node's content comes from. If that is private, the node will be. */
  source?: Place;
  /** For a folder that is made only so that a token has a root. */
  isPlaceholder?: boolean;
}

/** Keeps a key within what PostgreSQL can index. Only ligatures unfold a name to this length. */
const SEARCH_KEY_LENGTH = 600;

export function nameColumns(name: string) {
  const key = [...searchKey(name)].slice(0, SEARCH_KEY_LENGTH).join('');
  return { name, sortKey: sortKey(name), searchKey: key };
}

export async function insertTopFolder(
  db: Db,
  node: Pick<Node, 'id' | 'access' | 'createdBy' | 'updatedAt'>,
): Promise<void> {
  await db
    .insertInto('nodes')
    .values({ ...node, ...nameColumns(''), kind: 'folder' })
    .execute();
}

/** Adds an empty node. A file must get its first version in the same transaction. */
export async function insertNode(
  tree: WritableTree,
  { parent, name, access = 'inherit', source, isPlaceholder }: Slot,
  kind: Node['kind'],
): Promise<Place> {
  requireAllowed(tree, { parent, name }, kind);
  const id = randomUUID();
  const insert = tree.db.insertInto('nodes').values({
    id,
    kind,
    access,
    parentId: parent.node.id,
    ...nameColumns(name),
    arrivedIn: tree.write,
    isPlaceholder: isPlaceholder ? 1 : 0,
    createdBy: tree.actor.subject,
    updatedAt: tree.now,
  });
  await carryTallies(tree, [id], () => insert.execute());

  const place = below(parent, await getNode(tree.db, id));
  if (source) noteExposure(tree, source, place);
  return place;
}

/** Changes a node's own columns, such as its name or its access, and with `parent` moves it. */
export async function updateNode(
  tree: WritableTree,
  place: Place,
  columns: Omit<UpdateObject<Tables, 'nodes'>, 'parentId'>,
  parent?: Place,
): Promise<Place> {
  const { id, parentId } = place.node;
  const isMoved = parent && parent.node.id !== parentId;
  const update = tree.db
    .updateTable('nodes')
    .set({ ...columns, ...(isMoved && { parentId: parent.node.id, arrivedIn: tree.write }) })
    .where('id', '=', id);
  await carryTallies(tree, [id], () => update.execute());

  const node = await getNode(tree.db, id);
  const updated = parent ? below(parent, node) : { node, ancestors: place.ancestors };
  noteExposure(tree, place, updated);
  return updated;
}

export async function createFolder(tree: WritableTree, slot: Slot): Promise<Place> {
  const folder = await insertNode(tree, slot, 'folder');
  await recordChanges(tree, 'created', [folder]);
  return folder;
}

/** Takes a folder that holds no file away for good, with the folders in it. */
export async function removeFolder(tree: WritableTree, folder: Place): Promise<void> {
  const removal = tree.db.deleteFrom('nodes').where('id', 'in', foldersIn(folder.node));
  await carryTallies(tree, [folder.node.id], () => removal.execute());
  await recordChanges(tree, 'purged', [folder]);
}

interface PathOptions extends Pick<Slot, 'isPlaceholder'> {
  /** Where the path starts. The root by default. */
  from?: Place;
}

/** The slot that a path names. The folders that it needs are created. */
export async function prepareSlot(
  tree: WritableTree,
  names: readonly string[],
  options?: PathOptions,
): Promise<Slot> {
  const name = names.at(-1);
  if (name === undefined) throw new Refusal('invalid_path', 'The path needs a name.');
  return { parent: await prepareFolder(tree, names.slice(0, -1), options), name };
}

/** The slot for a write that is meant for the file at a path, which may have left it since. */
export async function prepareSlotOfFile(
  tree: WritableTree,
  names: readonly string[],
  options?: PathOptions,
): Promise<Slot> {
  const slot = await prepareSlot(tree, names, options);
  if (await findChild(tree.db, slot.parent, slot.name)) return slot;
  return { ...slot, access: await accessAtFreePath(tree, slot, 'file') };
}

/** The folder at a path, created if it is missing. One made where a private one was is private. */
export async function prepareFolder(
  tree: WritableTree,
  names: readonly string[],
  { from = tree.root, isPlaceholder }: PathOptions = {},
): Promise<Place> {
  let folder = from;
  for (const name of names) {
    const slot = { parent: folder, name, isPlaceholder };
    folder =
      (await findOccupant(tree, slot, 'folder')) ??
      (await createFolder(tree, { ...slot, access: await accessAtFreePath(tree, slot, 'folder') }));
  }
  return folder;
}

/** What is in a slot. Refuses when that is of the other kind. */
export async function findOccupant(
  tree: Tree,
  slot: Slot,
  kind: Node['kind'],
): Promise<Place | undefined> {
  const occupant = await findChild(tree.db, slot.parent, slot.name);
  if (occupant && occupant.node.kind !== kind) throw takenBy(tree, occupant);
  return occupant;
}

/** Refuses unless each of these names is free in a folder, and is wanted only once. */
export async function requireFree(
  tree: Tree,
  parent: Place,
  names: readonly string[],
): Promise<void> {
  const wanted = new Set<string>();
  for (const name of names) {
    if (wanted.has(name)) throw new Refusal('path_taken', `Two of these are named "${name}".`);
    wanted.add(name);
  }
  const [occupant] = await findChildren(tree.db, parent, names);
  if (occupant) throw takenBy(tree, occupant);
}

/**
 * The slot itself if it is free. Otherwise one beside it for a copy of what is there, named
 * `nthName(1)`, `nthName(2)` or so on: the first free one, unless there are gaps.
 */
export async function slotOrCopy(
  { db }: Tree,
  slot: Slot,
  nthName: (nth: number) => string,
): Promise<Slot> {
  const { parent, name } = slot;
  const original = await findChild(db, parent, name);
  if (!original) return slot;

  // It doubles and then bisects, since a camera may send one name a hundred thousand times.
  let [taken, free] = [0, 1];
  while (await findChild(db, parent, nthName(free))) [taken, free] = [free, 2 * free];
  while (free - taken > 1) {
    const middle = Math.floor((taken + free) / 2);
    if (await findChild(db, parent, nthName(middle))) taken = middle;
    else free = middle;
  }
  return { ...slot, name: nthName(free), source: original };
}

/** Checks a slot against the limits on paths, which count from the top, and on the actor's types. */
export function requireAllowed(tree: Tree, { parent, name }: Slot, kind: Node['kind']): void {
  requireValidPath([...namesOf(parent), name]);
  if (kind === 'file') requireAllowedType(tree, name);
}

export function requireAllowedType({ actor }: Tree, name: string): void {
  const types = actor.limits.allowedTypes;
  if (types && !isOfType({ name, contentType: contentTypeOf(name) }, types)) {
    throw new Refusal('type_not_allowed', `Only these types are allowed: ${types.join(', ')}.`);
  }
}

function getNode(db: Db, id: string): Promise<Node> {
  return db.selectFrom('nodes').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function takenBy(tree: Tree, occupant: Place): Refusal {
  const path = pathOf(occupant, tree.root);
  return new Refusal('path_taken', `A ${occupant.node.kind} already exists at ${path}.`);
}
