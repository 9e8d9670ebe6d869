import { searchKey, searchPrefix } from '@stowage/api-client/rules';
import { type Expression, type RawBuilder, sql } from 'kysely';
import { containsText } from '../../db/search';
import { FILE_COLUMNS, type FileSet } from '../../tree/file-sets';
import type { Side } from '../../tree/items';
import type { Node, Place } from '../../tree/places';
import type { RowFilter } from '../../tree/row-filters';

/** What a listing covers. */
export interface Scope {
  side: Side;
  /** The folders at the listed path: one, or in the trash any number. */
  folders: readonly Place[];
  /** That path, as the actor sees it. */
  path: string;
  /** Empty for the folder's own children. */
  search: string;
  stacked: boolean;
  /** Set where grants could hide some of its rows. */
  filter?: RowFilter;
}

export interface Row {
  id: string;
  uuid: string;
  size: number;
  updatedAt: number;
  sortKey: string;
  number: number;
}

/** A subquery for a listing's folders or its files, in no order. */
export type Rows = RawBuilder<Row>;

/**
 * All of a listing's folders or all of its files. Where they come from two sources, `trim` may cut
 * each down to the rows that could be wanted, which neither database would work out for itself.
 */
export function rowsOf(scope: Scope, kind: Node['kind'], trim = (rows: Rows) => rows): Rows {
  const { prelude, from, where } = candidates(scope, kind);
  // Hidden here, so that neither the order nor a cursor tells it.
  const told = (value: Expression<unknown>) =>
    scope.filter && kind === 'folder'
      ? sql`case when ${scope.filter.isPartlyHidden} then 0 else ${value} end`
      : value;
  const [size, updatedAt] = [told(sql`n.size`), told(sql`n."updatedAt"`)];
  const versionsWhere = (isListed: Expression<unknown>): Rows => sql`(
    ${prelude}
    select n.id, v.id as uuid, v.size, v."updatedAt", n."sortKey", v.number
    from ${from} cross join versions as v where ${where} and v."fileId" = n.id and ${isListed}
  )`;

  if (scope.side === 'live') {
    // A file's node describes its newest version, and has an index for every order.
    const newest: Rows = sql`(
      ${prelude}
      select n.id, coalesce(n."newestId", n.id) as uuid, ${size} as size, ${updatedAt} as "updatedAt",
        n."sortKey", n."lastNumber" as number
      from ${from} where ${where}
    )`;
    if (kind === 'folder' || scope.stacked) return newest;
    if (scope.search) return versionsWhere(sql`v.batch = 0`);
    const older: Rows = sql`(
      select "fileId" as id, id as uuid, size, "updatedAt", "sortKey", number
      from versions
      where "listedIn" = ${scope.folders[0]?.node.id} and ${scope.filter?.isListed.file ?? sql`true`}
    )`;
    return sql`(
      select * from ${trim(newest)} as newest union all select * from ${trim(older)} as older
    )`;
  }

  if (kind === 'folder') {
    // Folders that have had one path show as one.
    return sql`(
      ${prelude}
      select min(n.id) as id, min(n.id) as uuid, sum(${told(sql`n."trashBytes"`)}) as size,
        max(${updatedAt}) as "updatedAt", min(n."sortKey") as "sortKey", 0 as number
      from ${from} where ${where} group by ${scope.search ? sql`parents.path, ` : sql``} n.name
    )`;
  }
  return versionsWhere(
    scope.stacked
      ? sql`v.number = (select max(number) from versions where "fileId" = n.id and batch > 0)`
      : sql`v.batch > 0`,
  );
}

/** All of a listing's files, with what an action on them needs. */
export function fileRowsOf(scope: Scope): FileSet['rows'] {
  const { prelude, from, where } = candidates(scope, 'file');
  const isOnSide = scope.side === 'live' ? sql`v.batch = 0` : sql`v.batch > 0`;
  const versions = sql`versions as v where v."fileId" = n.id and ${isOnSide}`;
  if (!scope.stacked) {
    return sql`(
      ${prelude} select ${FILE_COLUMNS}, v.id as uuid from ${from} cross join ${versions} and ${where}
    )`;
  }
  const newest =
    scope.side === 'live'
      ? sql`n."newestId"`
      : sql`(select v.id from ${versions} order by v.number desc limit 1)`;
  return sql`(${prelude} select ${FILE_COLUMNS}, ${newest} as uuid from ${from} where ${where})`;
}

/** The nodes, as `n`, that the rows come from. `cross join` keeps SQLite to the order written. */
function candidates({ side, folders, path, search, filter }: Scope, kind: Node['kind']) {
  const ids = sql.join(folders.map(({ node }) => node.id));
  const isOnSide = side === 'live' ? sql`n.batch = 0` : sql`n."trashCount" > 0`;
  const isShown = (kind: Node['kind']) =>
    sql`${isOnSide} and ${filter?.isListed[kind] ?? sql`true`}`;
  const isWanted = sql`n.kind = ${kind} and ${isShown(kind)}`;
  if (!search) {
    const where = sql`n."parentId" in (${ids}) and ${isWanted}`;
    const names = kind === 'folder' && filter?.onlyNames;
    if (!names) return { prelude: sql``, from: sql`nodes as n`, where };
    // A few among many are quicker looked up than picked out.
    const from = sql`${names} as names cross join nodes as n`;
    return { prelude: sql``, from, where: sql`${where} and n.name = names.text` };
  }

  const base = searchPrefix(path, search);
  // PostgreSQL wants the first row to have the collation of the rest, which only a column can give.
  const empty = sql`substr(name, 1, 0)`;
  return {
    prelude: sql`
      with recursive parents (id, path, "searchPath") as (
        select id, ${empty}, ${empty} || ${base} from nodes where id in (${ids})
        union all
        select n.id, parents.path || n.name || '/', parents."searchPath" || n."searchKey" || '/'
        from parents cross join nodes as n
        where n."parentId" = parents.id and n.kind = 'folder' and ${isShown('folder')}
      )
    `,
    from: sql`parents cross join nodes as n`,
    where: sql`
      n."parentId" = parents.id and ${isWanted}
      and ${containsText(sql`parents."searchPath" || n."searchKey"`, searchKey(search))}
    `,
  };
}
