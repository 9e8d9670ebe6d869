import { joinPath, rightsAlong } from '@stowage/api-client/rules';
import { type Expression, type Selectable, sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { decodeCursor, encodeCursor } from '../../base/cursors';
import { Refusal } from '../../base/errors';
import { elementsOf } from '../../db/json-tables';
import { prepared } from '../../db/prepared';
import type { Tables } from '../../db/tables';
import { together } from '../../db/trips';
import type { Item } from '../../tree/items';
import { findTrashFolders, getByPath, withoutHeldBack } from '../../tree/lookup';
import { parsePath } from '../../tree/paths';
import { findPlaces, lineageOf, type Node, type Place } from '../../tree/places';
import { lacking } from '../../tree/rights';
import { type ReadDeps, readTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { visibilityBelow, visibilityIn, visibilityOnVisit } from '../../tree/visibility';
import { asOfNow } from '../../tree/write-ids';
import { markShared } from '../shares/sight';
import { toEntry, toFolderEntry } from './entries';
import { type FilterQuery, parseFilters } from './filters';
import { type Row, type Rows, rowsOf } from './listing-rows';
import { isDeep, type Scope } from './listing-scope';
import type { ListQuery } from './schemas';

type Query = z.infer<typeof ListQuery>;
type Kind = Node['kind'];

/** A row's place in a listing: its kind, then the values that it is ordered by. */
const Position = z.object({
  kind: z.enum(['folder', 'file']),
  size: z.int(),
  updatedAt: z.int(),
  sortKey: z.string(),
  id: z.guid(),
  number: z.int32(),
});
type Position = z.infer<typeof Position>;

/** One page of a folder or of a search: folders first in either order, then files. */
export function listEntries(deps: ReadDeps, actor: Actor, query: Query) {
  const after = query.cursor ? decodeCursor(Position, query.cursor) : undefined;
  return readTree(deps, actor, 'files:read', async (tree) => {
    const scope = await findScope(tree, query);
    // One row more than a page tells whether another page follows.
    const rows: (Row & Position)[] = [];
    const counts = { folder: 0, file: 0 };
    let offset = after ? 0 : query.offset;
    for (const kind of ['folder', 'file'] as const) {
      const isPassed = kind === 'folder' && after?.kind === 'file';
      const limit = isPassed || hasNone(scope, kind) ? 0 : query.limit + 1 - rows.length;
      const range = { after: after?.kind === kind ? after : undefined, offset, limit };
      const found = limit > 0 ? await readRows(tree, scope, kind, query, range) : [];
      // Counting a search is a second pass over it, which rows that fit in one page can spare.
      const isAll = !range.after && offset === 0 && found.length < limit;
      counts[kind] = isAll ? found.length : await countRows(tree, scope, kind);
      for (const row of found) rows.push({ ...row, kind });
      offset = Math.max(0, offset - counts[kind]);
    }

    const [folder] = scope.folders;
    const page = rows.slice(0, query.limit);
    const items = await loadItems(tree, scope, page);
    const shown = actor.visit ? await withoutHeldBack(tree, items) : items;
    const entries = shown.map((item) => toEntry(tree, item, scope.side));
    await markShared(tree, entries);
    return {
      entries,
      total: counts.folder + counts.file,
      folder: query.trash || !folder ? null : toFolderEntry(tree, folder),
      can: [...rightsAlong(tree.rights, parsePath(query.path)).permissions],
      asOf: actor.visit ? '' : asOfNow(tree),
      nextCursor: rows.length > page.length ? encodeCursor(Position.parse(page.at(-1))) : null,
    };
  });
}

export async function findScope(
  tree: Tree,
  query: Pick<Query, 'path' | 'trash' | 'search' | 'stacked'> & FilterQuery,
): Promise<Scope> {
  const { grantSet, visit } = tree.actor;
  if (visit) requirePlainQuery(query);
  const { path, trash, search } = query;
  const stacked = query.stacked || visit !== undefined;
  const names = parsePath(path);
  const side = trash ? 'trash' : 'live';
  const folders = trash
    ? await findTrashFolders(tree, names)
    : [await getByPath(tree, path, 'folder')];
  const rights = rightsAlong(tree.rights, names);
  if (grantSet && rights.exists && !rights.isListable) throw lacking('files:read', joinPath(path));

  const filters = await parseFilters(tree, query, folders, {
    path: joinPath(path),
    mayUsePrivateKeys: rights.isUniform && rights.permissions.includes('files:annotate'),
  });
  const scope = { side, folders, path: joinPath(path), search, stacked, filters } as const;
  if (!grantSet && !visit) return scope;
  const visibility =
    trash || isDeep(scope)
      ? await visibilityBelow(tree, folders, side)
      : visibilityIn(tree.db, rights);
  return { ...scope, visibility: visit ? visibilityOnVisit(visit, visibility) : visibility };
}

/** A filter would tell a visitor of tags and metadata, which their entries leave out. */
function requirePlainQuery(query: FilterQuery): void {
  const isGiven = (name: string) => query[name] !== undefined && query[name] !== false;
  const untold = Object.keys(query).find(
    (name) => /^(trash|tag|status|meta\b)/.test(name) && isGiven(name),
  );
  if (untold) throw new Refusal('forbidden', `A share link doesn't allow "${untold}".`);
}

/** Whether the tallies tell that there is no row of a kind, which spares a query. */
function hasNone(scope: Scope, kind: Kind): boolean {
  return scope.folders.every(({ node }) => {
    if (scope.side === 'trash') return false;
    return kind === 'folder' ? node.folderCount === 0 : !isDeep(scope) && node.fileCount === 0;
  });
}

export async function countRows({ db }: Tree, scope: Scope, kind: Kind): Promise<number> {
  const node = scope.folders[0]?.node;
  if (!node || hasNone(scope, kind)) return 0;
  if (scope.side === 'live' && !isDeep(scope) && !scope.visibility?.hides[kind]) {
    if (kind === 'folder') return node.folderCount;
    return scope.stacked ? node.fileCount : node.versionCount;
  }
  const { total } = await db
    .selectFrom(rowsOf(scope, kind).as('listed'))
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

function readRows(
  { db }: Tree,
  scope: Scope,
  kind: Kind,
  { sort, order }: Query,
  { after, offset, limit }: { after?: Position; offset: number; limit: number },
): Promise<Row[]> {
  const measure = ({ name: [], size: ['size'], date: ['updatedAt'] } as const)[sort];
  const keys: { column: Expression<unknown>; value: unknown }[] = [
    ...measure,
    'sortKey' as const,
    'id' as const,
  ].map((name) => ({ column: sql.ref(name), value: after?.[name] }));
  if (kind === 'file' && !scope.stacked) {
    // A file's newest version comes first in either order.
    const sign = order === 'asc' ? -1 : 1;
    keys.push({ column: sql`${sql.lit(sign)} * number`, value: after && sign * after.number });
  }

  function inOrder(rows: Rows) {
    let query = db.selectFrom(rows.as('listed')).selectAll();
    for (const { column } of keys) query = query.orderBy(column, order);
    if (!after) return query;
    const columns = sql`(${sql.join(keys.map(({ column }) => column))})`;
    const values = sql`(${sql.join(keys.map(({ value }) => value))})`;
    return query.where(columns, order === 'asc' ? '>' : '<', values);
  }

  const rows = rowsOf(scope, kind, (source) => sql`${inOrder(source).limit(offset + limit)}`);
  return inOrder(rows).limit(limit).offset(offset).execute();
}

const selectByIds = <Table extends 'nodes' | 'versions'>(table: Table) =>
  prepared(
    (db, { ids }: { ids: string }) =>
      sql<Selectable<Tables[Table]>>`
      select found.* from ${elementsOf(db, ids)} as wanted cross join ${sql.table(table)} as found
      where found.id = wanted.text
    `,
  );

const [selectNodes, selectVersions] = [selectByIds('nodes'), selectByIds('versions')];

/** A page's rows in full. That is one trip, and one more for any folders that the scope doesn't have. */
async function loadItems({ db }: Tree, scope: Scope, rows: readonly Row[]): Promise<Item[]> {
  if (rows.length === 0) return [];
  const [nodes, versions] = await together(db, [
    selectNodes({ ids: JSON.stringify(rows.map(({ id }) => id)) }),
    selectVersions({ ids: JSON.stringify(rows.map(({ uuid }) => uuid)) }),
  ]);
  const parentIds = new Set(nodes.map(({ parentId }) => parentId as string));
  const parents = isDeep(scope)
    ? await findPlaces(db, [...parentIds])
    : new Map(scope.folders.map((folder) => [folder.node.id, folder]));
  const nodesById = new Map(nodes.map((node) => [node.id, node]));
  const versionsById = new Map(versions.map((version) => [version.id, version]));

  return rows.map(({ id, uuid, size }) => {
    const node = nodesById.get(id) as Node;
    const ancestors = lineageOf(parents.get(node.parentId as string) as Place);
    if (node.kind === 'file') return { node, ancestors, version: versionsById.get(uuid) };
    // In the trash one row stands for every folder that has had its path.
    return { node: { ...node, trashBytes: size }, ancestors };
  });
}
