import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { groupBy } from '../../base/group-by';
import { type Item, isFolder, type Side, uuidOf } from '../../tree/items';
import { findByUuids, getByUuids } from '../../tree/lookup';
import { pathOf } from '../../tree/places';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { asOfNow } from '../../tree/write-ids';
import { countRows, findScope } from '../files/listing';
import { rowsOf, type Scope } from '../files/listing-rows';
import { findArrivals } from './arrivals';
import type { Listing, Selection } from './schemas';

/** The most rows that one request acts on, since they are held in memory. A folder counts as one. */
const MAX_ROWS = 200_000;

export interface Selected {
  /** None of them lies inside another. */
  items: Item[];
  /** The uuids of those that do. A search lists a folder beside its own contents. */
  inner: string[];
  /** Whether a version stands for all of its file's. */
  all: boolean;
}

export async function loadSelection(
  tree: Tree,
  selection: Selection,
  side: Side,
): Promise<Selected> {
  if ('uuids' in selection) {
    return {
      ...byNesting(await getByUuids(tree, [...new Set(selection.uuids)], side)),
      all: selection.all,
    };
  }
  return { ...byNesting(await loadListing(tree, selection, side)), all: selection.listing.stacked };
}

/** Parts the outermost items from the rest. By path, since in the trash a folder stands for its path. */
export function byNesting(selected: readonly Item[]): Pick<Selected, 'items' | 'inner'> {
  const folders = new Map(selected.filter(isFolder).map((folder) => [pathOf(folder), folder]));
  const isInner = (item: Item) =>
    folders.size > 0 &&
    (pathsAbove(item).some((path) => folders.has(path)) ||
      (isFolder(item) && folders.get(pathOf(item)) !== item));
  const groups = groupBy(selected, isInner);
  return { items: groups.get(false) ?? [], inner: groups.get(true)?.map(uuidOf) ?? [] };
}

/** The rows that have come into a listing since a page's `asOf`, and an `asOf` for the present. */
export function listArrivals(deps: ReadDeps, actor: Actor, listing: Listing & { asOf: string }) {
  return readTree(deps, actor, 'files:read', async (tree) => {
    const scope = await findScope(tree, listing);
    const rows = await loadRows(tree, scope);
    const uuids = (await findArrivals(tree, scope, rows, listing.asOf)).map(uuidOf);
    return { uuids, asOf: asOfNow(tree) };
  });
}

async function loadListing(
  tree: Tree,
  { listing, except }: Extract<Selection, { listing: object }>,
  side: Side,
): Promise<Item[]> {
  const scope = await findScope(tree, listing);
  if (scope.side !== side) {
    throw new Refusal(
      'invalid_input',
      `This action takes a listing ${side === 'trash' ? 'of' : 'outside'} the trash.`,
    );
  }
  const items = await loadRows(tree, scope);

  // A stacked row is the same row when another of its versions has become the newest.
  const keyOf = (item: Item) => (scope.stacked ? item.node.id : uuidOf(item));
  const left = [
    ...(await findByUuids(tree.db, except)).values(),
    ...(listing.asOf ? await findArrivals(tree, scope, items, listing.asOf) : []),
  ];
  const excluded = new Set(left.map(keyOf));

  // A folder would take an excluded row with it. Its other contents are listed in their own right.
  const spared = new Set(items.filter((item) => excluded.has(keyOf(item))).flatMap(pathsAbove));
  return items.filter(
    (item) => !excluded.has(keyOf(item)) && !(isFolder(item) && spared.has(pathOf(item))),
  );
}

async function loadRows(tree: Tree, scope: Scope): Promise<Item[]> {
  const total = (await countRows(tree, scope, 'folder')) + (await countRows(tree, scope, 'file'));
  if (total === 0) return [];
  if (total > MAX_ROWS) {
    throw new Refusal(
      'too_large',
      `A selection can have at most ${MAX_ROWS} rows. Select their folder instead.`,
    );
  }

  const uuids: string[] = [];
  for (const kind of ['folder', 'file'] as const) {
    const rows = await tree.db
      .selectFrom(rowsOf(scope, kind).as('listed'))
      .select('uuid')
      .execute();
    for (const { uuid } of rows) uuids.push(uuid);
  }
  return getByUuids(tree, uuids, scope.side);
}

function pathsAbove({ ancestors }: Item): string[] {
  let path = '';
  return ancestors.map(({ name }, depth) => {
    if (depth > 0) path += `/${name}`;
    return path || '/';
  });
}
