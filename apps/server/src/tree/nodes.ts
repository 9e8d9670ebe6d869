import { randomUUID } from 'node:crypto';
import { isOfType } from '@stowage/api-client/rules';
import type { UpdateObject } from 'kysely';
import { Refusal } from '../base/errors';
import { prepared } from '../db/prepared';
import type { Db, Tables } from '../db/tables';
import { defer } from '../db/trips';
import { contentTypeOf } from '../media/content-types';
import { recordChanges } from './change-log';
import type { Item } from './items';
import { nameColumns } from './name-columns';
import { requireValidPath } from './paths';
import { below, type Node, namesOf, type Place, pathOf, type Version } from './places';
import { noteExposure } from './privacy';
import { existsFor, noSuchPlace, requireMayAdd } from './rights';
import { foldersIn } from './subtree';
import { changeNodes, countAddition } from './tallies';
import type { Tree, WritableTree } from './tree';

/** A name in a folder, where something is about to be put. */
export interface Slot {
  parent: Place;
  name: string;
  /** What is there, if that has been looked up already: null for nothing. */
  occupant?: Item | null;
  /** For a node that is made there. `inherit` by default. */
  access?: Node['access'];
  /** What such a node's content comes from. If that is private, the node will be. */
  source?: Place;
  /** For a folder that is made only so that a token has a root. */
  isPlaceholder?: boolean;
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

const insertRow = prepared((db, node: Node) => db.insertInto('nodes').values(node));

/**
 * Adds a node. A file must get its first version in the same transaction.
 * @param first That version, if it is known, which the tallies then include from the start.
 */
export async function insertNode(
  tree: WritableTree,
  { parent, name, access = 'inherit', source, isPlaceholder }: Slot,
  kind: Node['kind'],
  first?: Pick<Version, 'id' | 'size'>,
): Promise<Place> {
  requireAllowed(tree, { parent, name }, kind);
  const [bytes, versionCount] = first ? [first.size, 1] : [0, 0];
  const place = below(parent, {
    id: randomUUID(),
    parentId: parent.node.id,
    kind,
    ...nameColumns(name),
    access,
    createdBy: tree.actor.subject,
    updatedAt: tree.now,
    batch: 0,
    arrivedIn: tree.write,
    isRoot: 0,
    isPlaceholder: isPlaceholder ? 1 : 0,
    originId: null,
    lastNumber: versionCount,
    locked: 0,
    retainUntil: null,
    tags: null,
    metadata: null,
    label: null,
    purgeAt: null,
    newestId: first?.id ?? null,
    writer: first ? tree.actor.subject : null,
    size: bytes,
    bytes,
    trashBytes: 0,
    trashCount: 0,
    entryCount: 0,
    lockCount: 0,
    folderCount: 0,
    fileCount: 0,
    versionCount,
  });
  await defer(tree.db, insertRow(place.node));
  tree.hasAddedNodes = true;
  await countAddition(
    tree,
    place.ancestors,
    kind === 'folder'
      ? { folderCount: 1, entryCount: 1 }
      : { fileCount: 1, bytes, versionCount, entryCount: versionCount },
  );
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
  await changeNodes(tree, [id], () => defer(tree.db, update));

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
  await changeNodes(tree, [folder.node.id], () => defer(tree.db, removal));
  await recordChanges(tree, 'purged', [folder]);
}

/** Checks a slot against the actor's grants and types, and the limits on paths from the top. */
export function requireAllowed(tree: Tree, { parent, name }: Slot, kind: Node['kind']): void {
  requireMayAdd(tree, parent, [name], kind);
  requireValidPath([...namesOf(parent), name]);
  if (kind === 'file') requireAllowedType(tree, name);
}

export function requireAllowedType({ actor }: Tree, name: string): void {
  const types = actor.limits.allowedTypes;
  if (types && !isOfType({ name, contentType: contentTypeOf(name) }, types)) {
    throw new Refusal('type_not_allowed', `Only these types are allowed: ${types.join(', ')}.`, {
      details: { reason: 'other_type', value: types.join(', ') },
    });
  }
}

function getNode(db: Db, id: string): Promise<Node> {
  return db.selectFrom('nodes').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function takenBy(tree: Tree, occupant: Place): Refusal {
  if (!existsFor(tree, occupant)) return noSuchPlace();
  const path = pathOf(occupant, tree.root);
  return new Refusal('path_taken', `A ${occupant.node.kind} already exists at ${path}.`);
}
