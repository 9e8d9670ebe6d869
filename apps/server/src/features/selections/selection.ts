import { sql } from 'kysely';
import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { groupBy } from '../../base/group-by';
import { listOf } from '../../db/json-tables';
import type { Db } from '../../db/tables';
import {
  filesUnder,
  filesWhere,
  findFileSet,
  type ItemSet,
  itemSetOf,
  listAllUuids,
  loadFiles,
} from '../../tree/file-sets';
import { type Item, type Side, uuidOf } from '../../tree/items';
import { findByUuids, getByUuids } from '../../tree/lookup';
import { type Place, pathOf } from '../../tree/places';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { asOfNow } from '../../tree/write-ids';
import { countRows, findScope } from '../files/listing';
import { fileRowsOf, rowsOf } from '../files/listing-rows';
import type { Scope } from '../files/listing-scope';
import { findArrivals } from './arrivals';
import type { Listing, Selection } from './schemas';

/** The most rows that one request acts on, since other writes wait for it. A folder counts as one. */
const MAX_ROWS = 200_000;

const MAX_ONE_BY_ONE = 10_000;

/** All that a selection names. A search lists a folder beside its own contents, so they may nest. */
export async function loadSelection(
  tree: Tree,
  selection: Selection,
  side: Side,
): Promise<ItemSet> {
  if ('listing' in selection) return loadListing(tree, selection, side);
  return itemSetOf(tree.db, await getByUuids(tree, [...new Set(selection.uuids)], side));
}

/** Reads a selection into memory, for an action that can't be done in sets. */
export async function loadOneByOne({ db }: Tree, { folders, files }: ItemSet): Promise<Item[]> {
  const items = [...folders, ...(await loadFiles(db, files, MAX_ONE_BY_ONE + 1))];
  if (items.length <= MAX_ONE_BY_ONE) return items;
  throw new Refusal(
    'too_large',
    `This takes at most ${MAX_ONE_BY_ONE} entries. Take them in parts.`,
    { details: { reason: 'too_many', value: MAX_ONE_BY_ONE } },
  );
}

/** Whether a selected version stands for all of its file's. */
export function takesAllVersions(selection: Selection): boolean {
  return 'listing' in selection ? selection.listing.stacked : selection.all;
}

/** Parts the outermost items from the rest. By path, since in the trash a folder stands for its path. */
export function byNesting(db: Db, { folders, files }: ItemSet): Record<'outer' | 'inner', ItemSet> {
  const byPath = new Map(folders.map((folder) => [pathOf(folder), folder]));
  const isBelowOne = (place: Place) => pathsAbove(place).some((path) => byPath.has(path));
  const isCovered = (parent: Place) => byPath.has(pathOf(parent)) || isBelowOne(parent);
  const groups = groupBy(
    folders,
    (folder) => isBelowOne(folder) || byPath.get(pathOf(folder)) !== folder,
  );
  return {
    outer: {
      folders: groups.get(false) ?? [],
      files: filesUnder(db, files, (parent) => !isCovered(parent)),
    },
    inner: { folders: groups.get(true) ?? [], files: filesUnder(db, files, isCovered) },
  };
}

/** The rows that have come into a listing since a page's `asOf`, and an `asOf` for the present. */
export function listArrivals(deps: ReadDeps, actor: Actor, listing: Listing & { asOf: string }) {
  return readTree(deps, actor, 'files:read', async (tree) => {
    const scope = await findScope(tree, listing);
    const arrivals = await findArrivals(tree, scope, await loadRows(tree, scope), listing.asOf);
    return { uuids: await listAllUuids(tree.db, arrivals), asOf: asOfNow(tree) };
  });
}

async function loadListing(
  tree: Tree,
  { listing, except }: Extract<Selection, { listing: object }>,
  side: Side,
): Promise<ItemSet> {
  const { db } = tree;
  const scope = await findScope(tree, listing);
  if (scope.side !== side) {
    throw new Refusal(
      'invalid_input',
      `This action takes a listing ${side === 'trash' ? 'of' : 'outside'} the trash.`,
    );
  }
  const listed = await loadRows(tree, scope);

  // A stacked row is the same row when another of its versions has become the newest.
  const keyOf = (item: Item) => (scope.stacked ? item.node.id : uuidOf(item));
  const isAmong = (items: readonly Item[]) =>
    sql`${sql.ref(scope.stacked ? 'files.id' : 'files.uuid')} in ${listOf(db, items.map(keyOf))}`;

  const named = [...(await findByUuids(db, except)).values()];
  const namedKeys = new Set(named.map(keyOf));
  const arrivals = listing.asOf ? await findArrivals(tree, scope, listed, listing.asOf) : undefined;
  const excluded = [
    ...listed.folders.filter((folder) => namedKeys.has(keyOf(folder))),
    ...(named.length > 0 ? await loadFiles(db, filesWhere(listed.files, isAmong(named))) : []),
    ...(arrivals ? [...arrivals.folders, ...(await loadFiles(db, arrivals.files))] : []),
  ];
  if (excluded.length === 0) return listed;

  // A folder would take an excluded row with it. Its other contents are listed in their own right.
  const spared = new Set(excluded.flatMap(pathsAbove));
  const excludedKeys = new Set(excluded.map(keyOf));
  return {
    folders: listed.folders.filter(
      (folder) => !excludedKeys.has(keyOf(folder)) && !spared.has(pathOf(folder)),
    ),
    files: await findFileSet(db, filesWhere(listed.files, sql`not ${isAmong(excluded)}`).rows),
  };
}

async function loadRows(tree: Tree, scope: Scope): Promise<ItemSet> {
  const { db } = tree;
  if (scope.folders.length === 0) return itemSetOf(db, []);
  await requireFewRows(tree, scope);

  const folders = await db
    .selectFrom(rowsOf(scope, 'folder').as('listed'))
    .select('uuid')
    .execute();
  const uuids = folders.map(({ uuid }) => uuid);
  return {
    folders: await getByUuids(tree, uuids, scope.side),
    files: await findFileSet(db, fileRowsOf(scope)),
  };
}

async function requireFewRows(tree: Tree, scope: Scope): Promise<void> {
  // Counting may be a pass over the rows, which a folder with few entries in all can spare.
  if (scope.folders.reduce((sum, { node }) => sum + node.entryCount, 0) <= MAX_ROWS) return;
  const total = (await countRows(tree, scope, 'folder')) + (await countRows(tree, scope, 'file'));
  if (total <= MAX_ROWS) return;
  throw new Refusal(
    'too_large',
    `A selection can have at most ${MAX_ROWS} rows. Select their folder instead.`,
    { details: { reason: 'too_many', value: MAX_ROWS } },
  );
}

function pathsAbove({ ancestors }: Place): string[] {
  let path = '';
  return ancestors.map(({ name }, depth) => {
    if (depth > 0) path += `/${name}`;
    return path || '/';
  });
}
