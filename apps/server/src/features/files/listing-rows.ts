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
  if (!scope.stacked) return versionsWhere(sql`v.batch > 0`);
  // Not a join, so that a count reads no version, and a page by name only those of its own rows.
  return sql`(
    ${prelude}
    select n.id, ${ofNewest(scope, sql`v.id`)} as uuid, ${ofNewest(scope, sql`v.size`)} as size,
      ${ofNewest(scope, sql`v."updatedAt"`)} as "updatedAt", n."sortKey", n."lastNumber" as number
    from ${from} where ${where} and ${newestPasses(scope)}
  )`;
}

/** All of a listing's files, with what an action on them needs. */
export function fileRowsOf(scope: Scope): FileSet['rows'] {
  const { prelude, from, where } = candidates(scope, 'file');
  if (!scope.stacked) {
    return sql`(
      ${prelude} select ${FILE_COLUMNS}, v.id as uuid
      from ${from} cross join ${versionsOnSide(scope)} and ${where}
        and ${scope.filters?.onVersion ?? sql`true`}
    )`;
  }
  const newest = scope.side === 'live' ? sql`n."newestId"` : ofNewest(scope, sql`v.id`);
  return sql`(
    ${prelude} select ${FILE_COLUMNS}, ${newest} as uuid
    from ${from} where ${where} and ${newestPasses(scope)}
  )`;
}

/** The versions `v` of the file `n` that are on the listing's side of the trash. */
function versionsOnSide({ side }: Scope) {
  const isOnSide = side === 'live' ? sql`v.batch = 0` : sql`v.batch > 0`;
  return sql`versions as v where v."fileId" = n.id and ${isOnSide}`;
}

/** A value of the newest of those. */
function ofNewest(scope: Scope, value: Expression<unknown>) {
  return sql`(select ${value} from ${versionsOnSide(scope)} order by v.number desc limit 1)`;
}

function newestPasses(scope: Scope) {
  const onVersion = scope.filters?.onVersion;
  return onVersion ? ofNewest(scope, onVersion) : sql`true`;
}
