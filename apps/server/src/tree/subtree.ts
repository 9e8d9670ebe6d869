import { type Expression, type RawBuilder, sql } from 'kysely';

/** A folder and what is below it, in the trash and outside. */
export interface Subtree {
  /** Or those of several folders, none inside another, which are then taken together. */
  id: string | readonly string[];
  /** Leaves out the branches that have nothing in the trash, so that their size costs nothing. */
  isTrashOnly?: boolean;
}

export function trashBelow({ id }: Subtree): Subtree {
  return { id, isTrashOnly: true };
}

/** A subquery for the `id` and `depth` of each folder in a subtree. */
export function folderLevels(top: Subtree): RawBuilder<{ id: string; depth: number }> {
  return sql`(
    with recursive levels (id, depth) as (
      select id, 0 from nodes where id in (${sql.join([top.id].flat())})
      union all
      select nodes.id, levels.depth + 1 from levels cross join nodes
      where nodes."parentId" = levels.id and nodes.kind = 'folder' ${restriction(top)}
    )
    select id, depth from levels
  )`;
}

/** A subquery for the ids of those folders. */
export function foldersIn(top: Subtree): RawBuilder<string> {
  return sql`(select id from ${folderLevels(top)} as levels)`;
}

/** A subquery for the ids of the files in them. */
export function filesIn(top: Subtree, condition?: Expression<unknown>): RawBuilder<string> {
  return sql`(select id from nodes where ${isFileIn(top)} and ${condition ?? sql`true`})`;
}

/** The same, as a condition on `nodes`. */
export function isFileIn(top: Subtree): RawBuilder<boolean> {
  return sql`"parentId" in ${foldersIn(top)} and kind = 'file' ${restriction(top)}`;
}

function restriction({ isTrashOnly }: Subtree) {
  return isTrashOnly ? sql`and "trashCount" > 0` : sql``;
}

/** A subquery for the ids of these nodes and of all the folders above them. */
export function withAncestors(ids: readonly string[]): RawBuilder<string> {
  return sql`(
    with recursive lineage (id, "parentId") as (
      select id, "parentId" from nodes where id in (${sql.join(ids)})
      union
      select nodes.id, nodes."parentId" from lineage join nodes on nodes.id = lineage."parentId"
    )
    select id from lineage
  )`;
}

/** In a recursive query that goes down a path: the name that follows the one at `depth`. */
export function nameAfter(
  depth: Expression<unknown>,
  names: readonly string[],
): RawBuilder<string> {
  const cases = names.map((name, index) => sql`when ${sql.lit(index)} then ${name}`);
  return sql`(case ${depth} ${sql.join(cases, sql` `)} end)`;
}
