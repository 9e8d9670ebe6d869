// From a path to the slot that it names. Reading a path is one trip to the database at any depth,
// and the folders that it needs are made without another.
import { rightsAlong } from '@stowage/api-client/rules';
import { Refusal } from '../base/errors';
import type { Db } from '../db/tables';
import { type RowsOf, together, togetherInGroups } from '../db/trips';
import { selectDeparturesSince, selectPrivateDepartures } from './departures';
import type { Item } from './items';
import { findChild, findChildren, selectAlong, selectIdAt, selectNewestAt } from './lookup';
import { createFolder, type Slot, takenBy } from './nodes';
import { below, findPlaces, isPrivate, type Node, type Place } from './places';
import { existsFor, noSuchPlace, rightsIn } from './rights';
import type { Tree, WritableTree } from './tree';

interface PathOptions extends Pick<Slot, 'isPlaceholder'> {
  /** Where the path starts. The root by default. */
  from?: Place;
  /** The last write when the caller named the path. It is refused if a folder has left it since. */
  since?: number;
}

interface FileOptions extends PathOptions {
  /** The write is meant to make a new file, and not to join the one that had the path. */
  isNewFile?: boolean;
  /** The place was private when the write began, whatever has become of it. */
  wasPrivate?: boolean;
}

/** The slot that a path names. The folders that it needs are created. */
export async function prepareSlot(
  tree: WritableTree,
  names: readonly string[],
  options: PathOptions = {},
): Promise<Slot> {
  return (await openPath(tree, names, 'file', options)).slot;
}

/** The same, for a file's content. A file made there is private if it was meant for a private one. */
export async function prepareSlotOfFile(
  tree: WritableTree,
  names: readonly string[],
  options: FileOptions = {},
): Promise<Slot> {
  return slotOfFile(await openPath(tree, names, 'file', options), options);
}

/** The same for several names in the folder `from`, in one trip. No two of them may be the same. */
export async function prepareSlotsOfFiles(
  tree: WritableTree,
  names: readonly string[],
  options: FileOptions,
): Promise<Slot[]> {
  const queries = names.map((name) => queriesOfPath(tree, [name], 'file', options));
  const rows = await togetherInGroups(tree.db, queries);
  const slots: Slot[] = [];
  for (const [index, name] of names.entries()) {
    const path = await followPath(tree, [name], options, rows[index] as PathRows);
    slots.push(slotOfFile(path, options));
  }
  return slots;
}

/** Where a write is going to put a file. */
export interface FilePath {
  /** The id of the folder that `names` start from. The root by default. */
  parent?: string;
  names: readonly string[];
  since?: number;
}

/** By transaction and `keyOf`, what `lookAhead` has read. */
const freePaths = new WeakMap<Db, Map<string, PathRows>>();

function keyOf(from: Place, names: readonly string[], kind: Node['kind'], since?: number): string {
  return [kind, since, from.node.id, ...names].join('/');
}

/**
 * Reads in one trip the paths of a group of writes that only add, so that each needn't read its own.
 * It keeps those whose folders exist and whose last name is free. Should an earlier write of the
 * group take that name, the database's unique index refuses the later one.
 */
export async function lookAhead(tree: WritableTree, files: readonly FilePath[]): Promise<void> {
  const parents = await findPlaces(tree.db, [
    ...new Set(files.flatMap(({ parent }) => parent ?? [])),
  ]);
  const paths = files.flatMap(({ parent, names, since }) => {
    const from = parent ? parents.get(parent) : tree.root;
    return from ? { from, names, since } : [];
  });
  if (paths.length === 0) return;

  // Most of a group go to one folder, whose nodes are read for the first alone.
  const folderKeys = paths.map(({ from, names }) => keyOf(from, names.slice(0, -1), 'folder'));
  const firstInFolder = folderKeys.map((key) => folderKeys.indexOf(key));
  const queries = paths.map(({ from, names, since }, index) => {
    const [along, ...others] = queriesOfPath(tree, names, 'file', { from, since });
    const occupant = selectIdAt({ fromId: from.node.id, names });
    return [occupant, firstInFolder[index] === index ? along : undefined, ...others] as const;
  });
  const rows = await togetherInGroups(tree.db, queries);

  const free = new Map<string, PathRows>();
  for (const [index, { from, names, since }] of paths.entries()) {
    const [[occupant], , ...others] = rows[index] as (typeof rows)[number];
    const [, along] = rows[firstInFolder[index] as number] as (typeof rows)[number];
    const folders = along.slice(0, names.length - 1);
    if (!occupant && folders.length === names.length - 1)
      free.set(keyOf(from, names, 'file', since), [folders, ...others]);
  }
  freePaths.set(tree.db, free);
}

function slotOfFile({ slot, lastWasPrivate, leftSince }: OpenPath, options: FileOptions): Slot {
  const beganPrivate = options.wasPrivate || leftSince.some(({ access }) => access === 'private');
  const mustBePrivate =
    (lastWasPrivate && !slot.occupant && !options.isNewFile) ||
    (beganPrivate && !isPrivate(slot.parent));
  return mustBePrivate ? { ...slot, access: 'private' } : slot;
}

/** The folder at a path, created if it is missing. */
export async function prepareFolder(
  tree: WritableTree,
  names: readonly string[],
  options: PathOptions = {},
): Promise<Place> {
  if (names.length === 0) return options.from ?? tree.root;
  const { slot, lastWasPrivate } = await openPath(tree, names, 'folder', options);
  return folderIn(tree, { ...slot, isPlaceholder: options.isPlaceholder }, lastWasPrivate);
}

type PathQueries = ReturnType<typeof queriesOfPath>;

type PathRows = RowsOf<PathQueries>;

type OpenPath = Awaited<ReturnType<typeof followPath>>;

/** Reads what is along a path and what has left it, and makes the folders before its last name. */
async function openPath(
  tree: WritableTree,
  names: readonly string[],
  kind: Node['kind'],
  options: PathOptions,
): Promise<OpenPath> {
  if (names.length === 0) throw new Refusal('invalid_path', 'The path needs a name.');
  const free = freePaths.get(tree.db);
  const key = keyOf(options.from ?? tree.root, names, kind, options.since);
  const rows =
    free?.get(key) ?? (await together(tree.db, queriesOfPath(tree, names, kind, options)));
  free?.delete(key);
  return followPath(tree, names, options, rows);
}

function queriesOfPath(
  tree: WritableTree,
  names: readonly string[],
  kind: Node['kind'],
  { from = tree.root, since }: PathOptions,
) {
  const mayHaveChanged = since !== undefined && since < tree.write - 1;
  return [
    selectAlong(from, names),
    selectPrivateDepartures(tree, from, names, kind),
    mayHaveChanged ? selectDeparturesSince(tree, from, names, since) : undefined,
    tree.workspace.keepVersions ? undefined : selectNewestAt({ fromId: from.node.id, names }),
  ] as const;
}

async function followPath(
  tree: WritableTree,
  names: readonly string[],
  { from = tree.root, isPlaceholder }: PathOptions,
  [nodes, privateDepartures, leftSince, [version]]: PathRows,
) {
  const name = names.at(-1) as string;
  const folder = rightsAlong(rightsIn(tree, from), names.slice(0, -1));
  if (tree.actor.grantSet && !folder.exists) throw noSuchPlace();
  if (leftSince.some((departure) => departure.kind === 'folder')) {
    throw new Refusal(
      'not_found',
      'The folder was moved or deleted while the file was being sent.',
    );
  }

  function lookInto(parent: Place) {
    const node = nodes[parent.ancestors.length - from.ancestors.length];
    return {
      occupant: node ? below(parent, node) : null,
      lastWasPrivate: privateDepartures.some(({ depth }) => depth === parent.ancestors.length + 1),
    };
  }
  let parent = from;
  for (const name of names.slice(0, -1)) {
    const { occupant, lastWasPrivate } = lookInto(parent);
    parent = await folderIn(tree, { parent, name, occupant, isPlaceholder }, lastWasPrivate);
  }
  const { occupant, lastWasPrivate } = lookInto(parent);
  const slot: Slot = { parent, name, occupant: occupant && { ...occupant, version } };
  return { slot, lastWasPrivate, leftSince };
}

/** The folder in a slot, or else a new one, which is private where a private one was. */
async function folderIn(tree: WritableTree, slot: Slot, lastWasPrivate: boolean): Promise<Place> {
  return (
    (await findOccupant(tree, slot, 'folder')) ??
    createFolder(tree, { ...slot, access: lastWasPrivate ? 'private' : 'inherit' })
  );
}

/** What is in a slot. Refuses when that is of the other kind. */
export async function findOccupant(
  tree: Tree,
  slot: Slot,
  kind: Node['kind'],
): Promise<Item | undefined> {
  const occupant = await occupantOf(tree, slot);
  if (occupant && occupant.node.kind !== kind) throw takenBy(tree, occupant);
  return occupant;
}

/** A slot that holds something hidden is refused as one that grants hide would be. */
export async function occupantOf(tree: Tree, slot: Slot): Promise<Item | undefined> {
  const { parent, name, occupant = await findChild(tree.db, parent, name) } = slot;
  if (occupant && !existsFor(tree, occupant)) throw noSuchPlace();
  return occupant ?? undefined;
}

export async function requireVacant(tree: Tree, slot: Slot): Promise<void> {
  const occupant = await occupantOf(tree, slot);
  if (occupant) throw takenBy(tree, occupant);
}

/** Refuses unless each of these names is free in a folder, and is wanted only once. */
export async function requireFree(
  tree: Tree,
  parent: Place,
  names: readonly string[],
): Promise<void> {
  const wanted = new Set<string>();
  for (const name of names) {
    if (wanted.has(name)) throw namedTwice(name);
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
  tree: Tree,
  slot: Slot,
  nthName: (nth: number) => string,
): Promise<Slot> {
  const original = await occupantOf(tree, slot);
  if (!original) return { ...slot, occupant: null };
  const name = await findFreeName(tree.db, slot.parent, nthName);
  return { ...slot, name, occupant: null, source: original };
}

/** The first such name that nothing is in the way of, unless there are gaps. */
export async function findFreeName(
  db: Db,
  parent: Place,
  nthName: (nth: number) => string,
  isInTheWay: (child: Place) => boolean = () => true,
): Promise<string> {
  async function takenOf(numbers: readonly number[]) {
    const children = await findChildren(
      db,
      parent,
      numbers.map((nth) => nthName(nth)),
    );
    return new Set(children.filter(isInTheWay).map(({ node }) => node.name));
  }

  // It doubles and then bisects, since a camera may send one name a hundred thousand times.
  const doubles = Array.from({ length: 32 }, (_, power) => 2 ** power);
  const names = await takenOf(doubles);
  let free = doubles.find((nth) => !names.has(nthName(nth))) ?? 2 ** doubles.length;
  let taken = Math.floor(free / 2);
  while (free - taken > 1) {
    const middle = Math.floor((taken + free) / 2);
    if ((await takenOf([middle])).size > 0) taken = middle;
    else free = middle;
  }
  return nthName(free);
}

export function namedTwice(name: string): Refusal {
  return new Refusal('path_taken', `Two of these are named "${name}".`);
}
