import { type Expression, sql } from 'kysely';
import type { Item, Side } from '../../tree/items';
import { above, below, type Node, type Place, type Version } from '../../tree/places';
import type { Tree } from '../../tree/tree';
import { isListedBy, visibilityBelow } from '../../tree/visibility';

/** Small enough that describing a page holds up no other request for long. */
const PAGE_SIZE = 100;

/** It sorts before every character that a name may have. */
const SEPARATOR = sql.lit('\u0001');

/** A node, and beside a file's one of its versions. */
type Row = Node &
  Pick<Version, (typeof OWN_COLUMNS)[number]> & {
    [Column in SharedColumn as `version.${Column}`]: Version[Column];
  };

/** Only versions have these. */
const OWN_COLUMNS = [
  ...(['number', 'blobId', 'etag', 'updatedBy', 'modifiedAt', 'listedIn'] as const),
  ...(['width', 'height', 'status', 'reason'] as const),
] as const;

/** Both tables have these. */
const SHARED_COLUMNS = [
  'id',
  'size',
  'createdBy',
  'updatedAt',
  'arrivedIn',
  'batch',
  'sortKey',
] as const;

type SharedColumn = (typeof SHARED_COLUMNS)[number];

/** The versions and empty folders below a folder: by path, and newest first within a file. */
export async function findLeaves(tree: Tree, top: Place, side: Side): Promise<Item[]> {
  const pages: Item[][] = [];
  for await (const page of pagesOfLeaves(tree, top, side)) pages.push(page);
  return pages.flat();
}

/** The same in pages, of which it holds one at a time. The tree takes no other query meanwhile. */
export async function* pagesOfLeaves(tree: Tree, top: Place, side: Side): AsyncGenerator<Item[]> {
  const isListed = isListedBy(await visibilityBelow(tree, [top], side));
  const rows = tree.db.selectFrom(descendantsOf(top, side, isListed).as('tree')).selectAll();
  let page: Item[] = [];
  // Each folder comes just before its contents, so it is empty if the next row is not its child.
  let folder = top;
  let mayBeEmpty = false;

  for await (const row of rows
    .orderBy(sql`"sortPath"`)
    .orderBy('number', 'desc')
    .stream(PAGE_SIZE)) {
    if (mayBeEmpty && row.parentId !== folder.node.id) page.push(folder);
    while (folder.node.id !== row.parentId) folder = above(folder) as Place;

    mayBeEmpty = row.kind === 'folder';
    if (mayBeEmpty) folder = below(folder, row);
    else page.push({ ...below(folder, row), version: versionOf(row) });

    if (page.length >= PAGE_SIZE) {
      yield page;
      page = [];
    }
  }
  yield mayBeEmpty ? [...page, folder] : page;
}

function descendantsOf({ node }: Place, side: Side, isListed: Expression<unknown>) {
  const isOnSide = side === 'live' ? sql`n.batch = 0` : sql`n."trashCount" > 0`;
  const parts = [sql`folders."sortPath"`, sql`n."sortKey"`, sql`n.name`, sql`n.id`];
  const sortPath = sql.join(parts, sql` || ${SEPARATOR} || `);
  const shared = SHARED_COLUMNS.map(
    (name) => sql`v.${sql.ref(name)} as ${sql.id(`version.${name}`)}`,
  );
  // Without the `+ 0`, SQLite would first build an index of all versions by batch.
  return sql<Row>`(
    with recursive folders (id, "sortPath") as (
      select id, id from nodes where id = ${node.id}
      union all
      select n.id, ${sortPath} from folders cross join nodes as n
      where n."parentId" = folders.id and n.kind = 'folder' and ${isOnSide} and ${isListed}
    )
    select n.*, ${sortPath} as "sortPath", ${sql.join(shared)},
      ${sql.join(OWN_COLUMNS.map((name) => sql`v.${sql.ref(name)}`))}
    from folders cross join nodes as n
    left join versions as v on v."fileId" = n.id and v.batch + 0 ${sql.raw(side === 'live' ? '=' : '>')} 0
    where n."parentId" = folders.id and ${isOnSide} and ${isListed}
  )`;
}

function versionOf(row: Row): Version {
  const { number, blobId, etag, updatedBy, modifiedAt, listedIn, width, height, status, reason } =
    row;
  return {
    id: row['version.id'],
    fileId: row.id,
    number,
    blobId,
    size: row['version.size'],
    etag,
    createdBy: row['version.createdBy'],
    updatedBy,
    updatedAt: row['version.updatedAt'],
    modifiedAt,
    width,
    height,
    status,
    reason,
    arrivedIn: row['version.arrivedIn'],
    batch: row['version.batch'],
    listedIn,
    sortKey: row['version.sortKey'],
  };
}
