import { PATH_LIMITS, rightsAlong } from '@stowage/api-client/rules';
import { type Expression, type SqlBool, sql } from 'kysely';
import { Refusal } from '../base/errors';
import { chunksOf } from '../db/chunks';
import { prepared } from '../db/prepared';
import type { Db } from '../db/tables';
import { type Query, run } from '../db/trips';
import { type FileItem, type Item, isFile, isOn, type Side } from './items';
import { parsePath } from './paths';
import { above, below, findPlace, findPlaces, type Node, type Place } from './places';
import { existsFor, isReleasedTo, pinnedRefusal, requireReadable, rightsIn } from './rights';
import { nameAfter } from './subtree';
import type { Tree } from './tree';

// SQLite uses a partial index only for a literal, not for a parameter.
export const ZERO = sql.lit(0);

export async function findChild(db: Db, parent: Place, name: string): Promise<Place | undefined> {
  return (await findChildren(db, parent, [name]))[0];
}

/** Those of a folder's children outside the trash that have one of these names. */
export async function findChildren(
  db: Db,
  parent: Place,
  names: readonly string[],
): Promise<Place[]> {
  const children = db
    .selectFrom('nodes')
    .selectAll()
    .where('parentId', '=', parent.node.id)
    .where('batch', '=', ZERO);
  const places: Place[] = [];
  for (const chunk of chunksOf(names)) {
    for (const node of await children.where('name', 'in', chunk).execute())
      places.push(below(parent, node));
  }
  return places;
}

/**
 * A folder's children outside the trash, the files with their newest versions.
 * @param condition On `nodes as n`.
 */
export async function listChildren(
  db: Db,
  { node }: Place,
  condition: Expression<SqlBool> = sql`true`,
): Promise<Item[]> {
  if (node.folderCount + node.fileCount === 0) return [];
  const children = await db
    .selectFrom('nodes as n')
    .select(({ fn }) => fn.coalesce('newestId', 'id').as('uuid'))
    .where(condition)
    .where('parentId', '=', node.id)
    .where('batch', '=', ZERO)
    .execute();
  const uuids = children.map(({ uuid }) => uuid);
  return [...(await findByUuids(db, uuids)).values()];
}

/** Follows names down from a folder, outside the trash. */
export async function findByNames(
  db: Db,
  from: Place,
  names: readonly string[],
): Promise<Place | undefined> {
  const place = await findNearest(db, from, names);
  return place.ancestors.length === from.ancestors.length + names.length ? place : undefined;
}

/** The same, as far as they lead. */
async function findNearest(db: Db, from: Place, names: readonly string[]): Promise<Place> {
  if (names.length === 0) return from;
  return (await run(db, selectAlong(from, names))).reduce(below, from);
}

/** The nodes that names lead through from a folder, outside the trash and as far as they exist. */
export function selectAlong(from: Place, names: readonly string[]): Query<Node> {
  // No path is longer, and each length is a query of its own.
  return selectWay({ fromId: from.node.id, names: names.slice(0, PATH_LIMITS.depth) });
}

interface Way {
  fromId: string;
  names: readonly string[];
}

const selectWay = prepared((db, way: Way) =>
  db
    .selectFrom(nodesAlong(way).as('way'))
    .innerJoin('nodes', 'nodes.id', 'way.id')
    .selectAll('nodes')
    .orderBy('way.depth'),
);

/** The id of what the names lead to, if they do. */
export const selectIdAt = prepared((db, way: Way) =>
  db
    .selectFrom(nodesAlong(way).as('way'))
    .select('id')
    .where('depth', '=', sql.lit(way.names.length)),
);

/** The newest version of the file that the names lead to, if they do. */
export const selectNewestAt = prepared((db, way: Way) =>
  db
    .selectFrom(nodesAlong(way).as('way'))
    .innerJoin('nodes', 'nodes.id', 'way.id')
    .innerJoin('versions', 'versions.id', 'nodes.newestId')
    .selectAll('versions'),
);

function nodesAlong({ fromId, names }: Way) {
  return sql<{ id: string; depth: number }>`(
    with recursive steps (id, depth) as (
      select id, 0 from nodes where id = ${fromId}
      union all
      select nodes.id, steps.depth + 1 from steps cross join nodes
      where nodes."parentId" = steps.id and nodes.batch = 0
        and nodes.name = ${nameAfter(sql`steps.depth`, names)}
    )
    select id, depth from steps where depth > 0
  )`;
}

export async function findByUuid(db: Db, uuid: string): Promise<Item | undefined> {
  return (await findByUuids(db, [uuid])).get(uuid);
}

/** Finds folders and versions in any workspace, on either side of the trash. */
export async function findByUuids(db: Db, uuids: readonly string[]): Promise<Map<string, Item>> {
  const items = new Map<string, Item>();
  for (const chunk of chunksOf(uuids)) {
    const rows = await db.selectFrom('versions').selectAll().where('id', 'in', chunk).execute();
    const versions = new Map(rows.map((version) => [version.id, version]));
    const nodeIdOf = (uuid: string) => versions.get(uuid)?.fileId ?? uuid;
    const places = await findPlaces(db, chunk.map(nodeIdOf));
    for (const uuid of chunk) {
      const [place, version] = [places.get(nodeIdOf(uuid)), versions.get(uuid)];
      // A file's id is not a uuid: each of its versions has one.
      if (place && (version || place.node.kind === 'folder'))
        items.set(uuid, { ...place, version });
    }
  }
  return items;
}

/** A place with its newest version, if it is a file. */
export async function withNewest(db: Db, place: Place): Promise<Item> {
  const { newestId } = place.node;
  if (newestId === null) return place;
  const version = await db
    .selectFrom('versions')
    .selectAll()
    .where('id', '=', newestId)
    .executeTakeFirst();
  return { ...place, version };
}

/** A place with the version that is served there, if it has one: the newest that is available. */
export async function withServed(db: Db, place: Place): Promise<Item> {
  if (place.node.newestId === null) return place;
  const version = await db
    .selectFrom('versions')
    .selectAll()
    .where('fileId', '=', place.node.id)
    .where(sql<boolean>`batch + 0 = 0 and status = 'available'`)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { ...place, version };
}

/** These, with the served version or else nothing in place of each that is held back from the actor. */
export async function withoutHeldBack(tree: Tree, items: readonly Item[]): Promise<Item[]> {
  const released: Item[] = [];
  for (const item of items) {
    const isHeldBack = isFile(item) && !isReleasedTo(tree, item);
    const shown = isHeldBack ? await withServed(tree.db, item) : item;
    if (!isHeldBack || isFile(shown)) released.push(shown);
  }
  return released;
}

export async function getByPath(tree: Tree, path: string, kind?: Node['kind']): Promise<Place> {
  const names = parsePath(path);
  const place = await findByNames(tree.db, tree.root, names);
  const exists = place && (names.length === 0 || existsFor(tree, place));
  if (exists && (!kind || place.node.kind === kind)) return place;
  throw new Refusal('not_found', `There is no ${kind ?? 'file or folder'} at /${names.join('/')}.`);
}

export async function getByUuid(tree: Tree, uuid: string, side: Side = 'live'): Promise<Item> {
  return asVisited(tree, requireVisible(tree, await findByUuid(tree.db, uuid), side));
}

/** A folder, or a file's newest version, by the node's id. */
export async function getById(tree: Tree, id: string): Promise<Item> {
  const place = await findPlace(tree.db, id);
  return asVisited(tree, requireVisible(tree, place && (await withNewest(tree.db, place)), 'live'));
}

/** To the visitor of a link a file has one version, the served one, whichever was asked for. */
export async function asVisited(tree: Tree, item: Item): Promise<Item> {
  if (tree.actor.visit?.mode !== 'view' || !isFile(item)) return item;
  if (item.version.id === item.node.newestId && item.version.status === 'available') return item;
  const served = await withServed(tree.db, item);
  return requireVisible(tree, isFile(served) ? served : undefined, 'live');
}

export async function getByUuids(
  tree: Tree,
  uuids: readonly string[],
  side: Side,
): Promise<Item[]> {
  const found = await findByUuids(tree.db, uuids);
  const items = uuids.map((uuid) => requireVisible(tree, found.get(uuid), side));
  if (!tree.actor.visit) return items;
  const visited: Item[] = [];
  for (const item of items) visited.push(await asVisited(tree, item));
  return visited;
}

export function isVisible(tree: Tree, item: Item, side: Side): boolean {
  if (!existsFor(tree, item)) return false;
  // Whether the trash holds anything of a folder above a grant could tell of what is hidden there.
  const isAboveGrant = () => !item.version && !rightsIn(tree, item).isUniform;
  return isOn(side, item) || (side === 'trash' && isAboveGrant());
}

function requireVisible(tree: Tree, item: Item | undefined, side: Side): Item {
  if (item && isVisible(tree, item, side)) return item;
  const why = side === 'trash' ? 'is not in the trash' : 'has been deleted, or does not exist';
  throw new Refusal('not_found', `The file or folder ${why}.`);
}

/** The folder that a write's paths start from: the one that it names as `parent`, or the root. */
export async function getParent(tree: Tree, uuid: string | undefined): Promise<Place> {
  if (uuid === undefined || uuid === tree.root.node.id) return tree.root;
  const folder = await findPlace(tree.db, uuid);
  if (folder?.node.kind === 'folder' && isVisible(tree, folder, 'live')) return folder;
  throw new Refusal('not_found', 'The folder has been deleted, or does not exist.');
}

/** The deepest folder on the way to a path, and the names that lead on from it. */
export async function findDeepestFolder(db: Db, from: Place, names: readonly string[]) {
  const nearest = await findNearest(db, from, names);
  const folder = nearest.node.kind === 'folder' ? nearest : (above(nearest) ?? from);
  const subpath = names.slice(folder.ancestors.length - from.ancestors.length).join('/');
  return { folder, subpath };
}

export async function getFileByUuid(tree: Tree, uuid: string): Promise<FileItem> {
  const item = await getByUuid(tree, uuid);
  if (isFile(item)) return item;
  throw new Refusal('invalid_input', `The uuid ${uuid} is a folder's, and this call takes a file.`);
}

export async function getReadableFile(tree: Tree, uuid: string): Promise<FileItem> {
  const file = await getFileByUuid(tree, uuid);
  requireReadable(tree, file);
  return file;
}

/**
 * The folders at a path that are in the trash, or hold something that is. There may be several,
 * since a deleted folder frees its name. The trash shows them as one.
 */
export async function findTrashFolders(tree: Tree, names: readonly string[]): Promise<Place[]> {
  const isHidden = !rightsAlong(tree.rights, names).exists;
  let places = tree.root.node.trashCount > 0 && !isHidden ? [tree.root] : [];
  for (const name of names) {
    const children: Place[] = [];
    for (const parent of places) {
      const nodes = await tree.db
        .selectFrom('nodes')
        .selectAll()
        .where((eb) => eb.and({ parentId: parent.node.id, kind: 'folder', name }))
        .where('trashCount', '>', ZERO)
        .execute();
      for (const node of nodes) children.push(below(parent, node));
    }
    places = children;
  }
  return places;
}

/** The same, in order to restore or purge them. */
export async function getTrashFolders(
  tree: Tree,
  names: readonly string[],
): Promise<[Place, ...Place[]]> {
  const { exists, isUniform } = rightsAlong(tree.rights, names);
  if (exists && !isUniform) throw pinnedRefusal(`/${names.join('/')}`);
  const [first, ...others] = await findTrashFolders(tree, names);
  if (first) return [first, ...others];
  throw new Refusal('not_found', `The trash holds nothing from /${names.join('/')}.`);
}
