import { type Expression, type RawBuilder, sql } from 'kysely';
import { FILE_COLUMNS, type FileSet } from '../../tree/file-sets';
import type { Node } from '../../tree/places';
import { candidates, isDeep, type Scope } from './listing-scope';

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
    scope.visibility && kind === 'folder'
      ? sql`case when ${scope.visibility.isPartlyHidden} then 0 else ${value} end`
      : value;
  const [size, updatedAt] = [told(sql`n.size`), told(sql`n."updatedAt"`)];
  const versionsWhere = (isListed: Expression<unknown>): Rows => sql`(
    ${prelude}
    select n.id, v.id as uuid, v.size, v."updatedAt", n."sortKey", v.number
    from ${from} cross join versions as v where ${where} and v."fileId" = n.id and ${isListed}
      and ${scope.filters?.onVersion ?? sql`true`}
  )`;

  if (scope.side === 'live') {
    // A file's node describes its newest version, and has an index for every order.
    const newest: Rows = sql`(
      ${prelude}
      select n.id, coalesce(n."newestId", n.id) as uuid, ${size} as size, ${updatedAt} as "updatedAt",
        n."sortKey", n."lastNumber" as number
      from ${from} where ${where}
    )`;
    if (kind === 'folder') return newest;
    if (scope.stacked)
      return scope.filters?.onVersion ? versionsWhere(sql`v.id = n."newestId"`) : newest;
    if (isDeep(scope)) return versionsWhere(sql`v.batch = 0`);
    const older: Rows = sql`(
      select "fileId" as id, id as uuid, size, "updatedAt", "sortKey", number
      from versions
      where "listedIn" = ${scope.folders[0]?.node.id} and ${scope.visibility?.isListed.file ?? sql`true`}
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
      from ${from} where ${where} group by ${isDeep(scope) ? sql`parents.path, ` : sql``} n.name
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
  const onVersion = scope.filters?.onVersion;
  const versions = sql`versions as v where v."fileId" = n.id and ${isOnSide}`;
  if (!scope.stacked) {
    return sql`(
      ${prelude} select ${FILE_COLUMNS}, v.id as uuid from ${from} cross join ${versions} and ${where}
        and ${onVersion ?? sql`true`}
    )`;
  }
  const newest =
    scope.side === 'live'
      ? sql`n."newestId"`
      : sql`(select v.id from ${versions} order by v.number desc limit 1)`;
  const passes = onVersion
    ? sql`(select ${onVersion} from ${versions} order by v.number desc limit 1)`
    : sql`true`;
  return sql`(
    ${prelude} select ${FILE_COLUMNS}, ${newest} as uuid from ${from} where ${where} and ${passes}
  )`;
}
