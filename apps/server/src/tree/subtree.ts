import { type Expression, type RawBuilder, sql } from 'kysely';

/** A folder and what is below it, in the trash and outside. */
export interface Subtree {
  /** Or those of several folders, none inside another, which are then taken together. */
  id: string | readonly string[];
  /** Leaves out the branches in which this tally is 0, so that their size costs nothing. */
  only?: 'trashCount' | 'lockCount';
}

export function trashBelow({ id }: Subtree): Subtree {
  return { id, only: 'trashCount' };
}

/**
 * A subquery for the `id` and `depth` of each folder in a subtree.
 * @param isEntered A condition on `nodes as n`. A folder that fails it is left out with all in it.
 */
export function folderLevels(
  top: Subtree,
  isEntered: Expression<unknown> = sql`true`,
): RawBuilder<{ id: string; depth: number }> {
  return sql`(
    with recursive levels (id, depth) as (
      select id, 0 from nodes where id in (${sql.join([top.id].flat())})
      union all
      select n.id, levels.depth + 1 from levels cross join nodes as n
      where n."parentId" = levels.id and n.kind = 'folder' ${restriction(top)} and ${isEntered}
    )
    select id, depth from levels
  )`;
}

/** A subquery for the ids of those folders. */
export function foldersIn(top: Subtree, isEntered?: Expression<unknown>): RawBuilder<string> {
  return sql`(select id from ${folderLevels(top, isEntered)} as levels)`;
}

/** A subquery for the ids of the files in them. */
export function filesIn(top: Subtree, condition?: Expression<unknown>): RawBuilder<string> {
  return sql`(select id from nodes where ${isFileIn(top)} and ${condition ?? sql`true`})`;
}

/** The same, as a condition on `nodes`. */
export function isFileIn(top: Subtree): RawBuilder<boolean> {
  return sql`"parentId" in ${foldersIn(top)} and kind = 'file' ${restriction(top)}`;
}

function restriction({ only }: Subtree) {
  return only ? sql`and ${sql.ref(only)} > 0` : sql``;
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
