// A caller that writes by path may have read that path before something left it. These queries say
// what has left, so that a stale path never leads from a private place into the open.
import { sql } from 'kysely';
import { prepared } from '../db/prepared';
import type { Query } from '../db/trips';
import { type Node, namesOf, type Place } from './places';
import { nameAfter } from './subtree';
import type { Tree } from './tree';

/** A path from the top of a workspace: each of its names, and the path as far as each. */
interface Steps {
  workspaceId: string;
  names: string[];
  paths: string[];
  /** Of what the whole path is meant for. Each shorter one is a folder's. */
  kind: Node['kind'];
}

/**
 * Selects the depths along a path, counted from the top, at which the last thing to leave was
 * private: whether it was moved or trashed, and by itself or inside a folder.
 */
export function selectPrivateDepartures(
  { workspace }: Tree,
  from: Place,
  names: readonly string[],
  kind: Node['kind'],
): Query<{ depth: number }> {
  const all = [...namesOf(from), ...names];
  return privateDepartures({ workspaceId: workspace.id, names: all, paths: pathsAlong(all), kind });
}

const privateDepartures = prepared((_db, { workspaceId, names, paths, kind }: Steps) => {
  const steps = paths.map((path, index) => {
    const kindHere = index === names.length - 1 ? kind : sql`'folder'`;
    return sql`(${sql.lit(index + 1)}, ${path}, ${kindHere})`;
  });
  const lastMove = (column: 'uuid' | 'access') => sql`(
    select ${sql.ref(column)} from changes
    where "workspaceId" = ${workspaceId} and "fromPath" = steps.path order by "write" desc limit 1
  )`;
  const children = sql`
    select child.id from nodes as child
    where child."parentId" = holders.id and child.name = ${nameAfter(sql`holders.depth`, names)}
      and child.kind = case holders.depth when ${sql.lit(names.length - 1)} then ${kind} else 'folder' end
  `;
  const liveChild = sql`(${children} and child.batch = 0)`;
  // The `+ 0` keeps both databases from reading the whole folder through an index on `batch`.
  const trashedChild = sql`(
    ${children} and child."trashCount" > 0 and child.batch + 0 > 0
    order by child.batch + 0 desc limit 1
  )`;

  // `holders` are the nodes that have a step's path, or had it and have left. It starts from the top
  // and from what was moved away, and goes down to each child with the next name: the one outside
  // the trash, and the one trashed last. The final select finds what has been purged since.
  return sql<{ depth: number }>`
    with recursive steps (depth, path, kind) as (values ${sql.join(steps)}),
    sides ("isTrash") as (values (false), (true)),
    holders (id, depth, access, "hasLeft") as (
      select id, 0, access, false from nodes where id = ${workspaceId}
      union all
      select nodes.id, steps.depth, coalesce(${lastMove('access')}, nodes.access), true
      from steps cross join nodes
      where nodes.kind = steps.kind and nodes.id =
        coalesce((select "fileId" from versions where id = ${lastMove('uuid')}), ${lastMove('uuid')})
      union all
      select nodes.id, holders.depth + 1, nodes.access, holders."hasLeft" or sides."isTrash"
      from holders cross join sides cross join nodes
      where nodes.id = case when sides."isTrash" then ${trashedChild} else ${liveChild} end
    )
    select depth from holders where "hasLeft" and access = 'private'
    union all
    select depth from steps where 'private' = (
      select access from changes
      where "workspaceId" = ${workspaceId} and action = 'trashed'
        and changes.path = steps.path and changes.kind = steps.kind
      order by "write" desc limit 1
    )
  `;
});

/** Selects what has been moved or trashed since a write, of all that lay along a path below a folder. */
export function selectDeparturesSince(
  { workspace }: Tree,
  from: Place,
  names: readonly string[],
  write: number,
): Query<Pick<Node, 'kind' | 'access'>> {
  const paths = pathsAlong([...namesOf(from), ...names]).slice(from.ancestors.length);
  return departuresSince({ workspaceId: workspace.id, paths, write });
}

const departuresSince = prepared(
  (_db, { workspaceId, paths, write }: { workspaceId: string; paths: string[]; write: number }) => {
    const since = sql`
      select kind, access from changes where "workspaceId" = ${workspaceId} and "write" > ${write}
    `;
    return sql<Pick<Node, 'kind' | 'access'>>`
      ${since} and "fromPath" in (${sql.join(paths)})
      union all
      ${since} and action = 'trashed' and path in (${sql.join(paths)})
    `;
  },
);

function pathsAlong(names: readonly string[]): string[] {
  return names.map((_, index) => `/${names.slice(0, index + 1).join('/')}`);
}
