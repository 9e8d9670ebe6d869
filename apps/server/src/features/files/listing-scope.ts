import { searchKey, searchPrefix } from '@stowage/api-client/rules';
import { type Expression, sql } from 'kysely';
import { containsText } from '../../db/search';
import type { Side } from '../../tree/items';
import type { Node, Place } from '../../tree/places';
import type { Visibility } from '../../tree/visibility';
import type { Filters } from './filters';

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
  filters?: Filters;
  /** Set where grants could hide some of its rows. */
  visibility?: Visibility;
}

/** Whether a listing covers all that lies below its folder, and not its children alone. */
export function isDeep({ search, filters }: Pick<Scope, 'search' | 'filters'>): boolean {
  return search !== '' || filters !== undefined;
}

/**
 * The parts of a query for a listing's nodes of one kind, as `n`. In a deep one, `parents.path` leads
 * from the listed folder to each. `cross join` keeps SQLite to the order written.
 */
type Candidates = Record<'prelude' | 'from' | 'where', Expression<unknown>>;

export function candidates(scope: Scope, kind: Node['kind']): Candidates {
  if (!isDeep(scope)) return childrenIn(scope, kind);
  const { path, search, filters } = scope;
  const { prelude, from, where } = filters?.candidates
    ? upFrom(filters.candidates, scope, kind)
    : downFromFolders(scope, kind);
  const searched = sql`${searchPrefix(path, search)} || parents."searchPath" || n."searchKey"`;
  const isFound = search ? containsText(searched, searchKey(search)) : sql`true`;
  const isTold = (filters && kind === 'folder' && scope.visibility?.isReadable) || sql`true`;
  return {
    prelude,
    from,
    where: sql`${where} and ${isFound} and ${isTold} and ${filters?.onNode[kind] ?? sql`true`}`,
  };
}

// PostgreSQL wants a recursion's first row to have the collation of the rest, which only a column gives.
const EMPTY = sql`substr(n.name, 1, 0)`;

const idsOf = ({ folders }: Scope) => sql.join(folders.map(({ node }) => node.id));

/** @param parentId Where the query has it before it reads the node. */
function isShown({ side, visibility }: Scope, kind: Node['kind'], parentId?: Expression<unknown>) {
  const isOnSide = side === 'live' ? sql`n.batch = 0` : sql`n."trashCount" > 0`;
  const byFolder = kind === 'file' && parentId ? visibility?.listsFilesIn?.(parentId) : undefined;
  const isListed = byFolder ?? visibility?.isListed[kind] ?? sql`true`;
  return sql`n.kind = ${kind} and ${isOnSide} and ${isListed}`;
}

function childrenIn(scope: Scope, kind: Node['kind']): Candidates {
  const where = sql`n."parentId" in (${idsOf(scope)}) and ${isShown(scope, kind)}`;
  const names = kind === 'folder' && scope.visibility?.onlyNames;
  if (!names) return { prelude: sql``, from: sql`nodes as n`, where };
  // A few among many are quicker looked up than picked out.
  const from = sql`${names} as names cross join nodes as n`;
  return { prelude: sql``, from, where: sql`${where} and n.name = names.text` };
}

function downFromFolders(scope: Scope, kind: Node['kind']): Candidates {
  return {
    prelude: sql`
      with recursive parents (id, path, "searchPath") as (
        select n.id, ${EMPTY}, ${EMPTY} from nodes as n where n.id in (${idsOf(scope)})
        union all
        select n.id, parents.path || n.name || '/', parents."searchPath" || n."searchKey" || '/'
        from parents cross join nodes as n
        where n."parentId" = parents.id and ${isShown(scope, 'folder')}
      )
    `,
    from: sql`parents cross join nodes as n`,
    where: sql`n."parentId" = parents.id and ${isShown(scope, kind, sql`parents.id`)}`,
  };
}

/** Climbs from each of a few nodes to the listed folder, so that the size of that costs nothing. */
function upFrom(few: Expression<unknown>, scope: Scope, kind: Node['kind']): Candidates {
  return {
    prelude: sql`
      with recursive parents ("nodeId", id, path, "searchPath") as (
        select n.id, n."parentId", ${EMPTY}, ${EMPTY} from ${few} as few cross join nodes as n
        where n.id = few.id and ${isShown(scope, kind)}
        union all
        select parents."nodeId", n."parentId", n.name || '/' || parents.path,
          n."searchKey" || '/' || parents."searchPath"
        from parents cross join nodes as n
        where n.id = parents.id and n.id not in (${idsOf(scope)}) and ${isShown(scope, 'folder')}
      )
    `,
    from: sql`parents cross join nodes as n`,
    where: sql`parents.id in (${idsOf(scope)}) and n.id = parents."nodeId"`,
  };
}
