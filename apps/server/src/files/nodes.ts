import { randomUUID } from 'node:crypto';
import { isOfType, searchKey, sortKey } from '@stowage/api-client/rules';
import type { UpdateObject } from 'kysely';
import type { Db, Tables } from '../db/tables';
import { Refusal } from '../errors';
import { recordChanges } from './change-log';
import { contentTypeOf } from './content-types';
import { findChild, findChildren } from './lookup';
import { requireValidPath } from './paths';
import { below, type Node, namesOf, type Place, pathOf } from './places';
import { carryTallies } from './tallies';
import type { Tree, WritableTree } from './tree';

/** A name in a folder, where something is about to be put. */
export interface Slot {
  parent: Place;
  name: string;
  /** For a node that is made there. `inherit` by default. */
  access?: Node['access'];
}

export function nameColumns(name: string) {
  return { name, sortKey: sortKey(name), searchKey: searchKey(name) };
}

export async function insertTopFolder(
  db: Db,
  node: Pick<Node, 'id' | 'createdBy' | 'updatedAt'>,
): Promise<void> {
  await db
    .insertInto('nodes')
    .values({ ...node, ...nameColumns(''), kind: 'folder', access: 'inherit' })
    .execute();
}

/** Adds an empty node. A file must get its first version in the same transaction. */
export async function insertNode(
  tree: Tree,
  { parent, name, access = 'inherit' }: Slot,
  kind: Node['kind'],
): Promise<Place> {
  requireAllowed(tree, { parent, name }, kind);
  const id = randomUUID();
  const row = { id, kind, access, parentId: parent.node.id, ...nameColumns(name) };
  const insert = tree.db
    .insertInto('nodes')
    .values({ ...row, createdBy: tree.actor.subject, updatedAt: tree.now });
  await carryTallies(tree, [id], () => insert.execute());
  return below(parent, await getNode(tree.db, id));
}

/** Changes a node's own columns: its name, its parent, its access. */
export async function updateNode(
  tree: Tree,
  { id }: Node,
  columns: UpdateObject<Tables, 'nodes'>,
): Promise<Node> {
  const update = tree.db.updateTable('nodes').set(columns).where('id', '=', id);
  await carryTallies(tree, [id], () => update.execute());
  return getNode(tree.db, id);
}

export async function createFolder(tree: WritableTree, slot: Slot): Promise<Place> {
  const folder = await insertNode(tree, slot, 'folder');
  await recordChanges(tree, 'created', [folder]);
  return folder;
}

/** The slot that a path from the root names. The folders that it needs are created. */
export async function prepareSlot(tree: WritableTree, names: readonly string[]): Promise<Slot> {
  const name = names.at(-1);
  if (name === undefined) throw new Refusal('invalid_path', 'The path needs a name.');
  return { parent: await prepareFolder(tree, names.slice(0, -1)), name };
}

/** The folder at a path from the root, created if it is missing. */
export async function prepareFolder(tree: WritableTree, names: readonly string[]): Promise<Place> {
  let parent = tree.root;
  for (const name of names) {
    const slot = { parent, name };
    parent = (await findOccupant(tree, slot, 'folder')) ?? (await createFolder(tree, slot));
  }
  return parent;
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
 * The slot itself if it is free. Otherwise one beside it for a copy, which is as private as what it
 * copies, named `nthName(1)`, `nthName(2)` or so on: the first free one, unless there are gaps.
 */
export async function slotOrCopy(
  { db }: Tree,
  { parent, name }: Slot,
  nthName: (nth: number) => string,
): Promise<Slot> {
  const original = await findChild(db, parent, name);
  if (!original) return { parent, name };

  // It doubles and then bisects, since a camera may send one name a hundred thousand times.
  let [taken, free] = [0, 1];
  while (await findChild(db, parent, nthName(free))) [taken, free] = [free, 2 * free];
  while (free - taken > 1) {
    const middle = Math.floor((taken + free) / 2);
    if (await findChild(db, parent, nthName(middle))) taken = middle;
    else free = middle;
  }
  return {
    parent,
    name: nthName(free),
    access: original.node.access === 'private' ? 'private' : 'inherit',
  };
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
