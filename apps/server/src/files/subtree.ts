import { type RawBuilder, sql } from 'kysely';

interface Folder {
  id: string;
}

/** A subquery for the `id` and `depth` of a folder and of all folders below it, trashed or not. */
export function folderLevels(folder: Folder): RawBuilder<{ id: string; depth: number }> {
  return sql`(
    with recursive levels (id, depth) as (
      select id, 0 from nodes where id = ${folder.id}
      union all
      select nodes.id, levels.depth + 1 from levels cross join nodes
      where nodes."parentId" = levels.id and nodes.kind = 'folder'
    )
    select id, depth from levels
  )`;
}

/** A subquery for the ids of a folder and of those below it. */
export function foldersIn(folder: Folder): RawBuilder<string> {
  return sql`(select id from ${folderLevels(folder)} as levels)`;
}

/** A subquery for the ids of the files below a folder. */
export function filesIn(folder: Folder): RawBuilder<string> {
  return sql`(select id from nodes where "parentId" in ${foldersIn(folder)} and kind = 'file')`;
}

/** A subquery for the ids of these nodes and of all the folders above them. */
export function trailsOf(ids: readonly string[]): RawBuilder<string> {
  return sql`(
    with recursive trail (id, "parentId") as (
      select id, "parentId" from nodes where id in (${sql.join(ids)})
      union
      select nodes.id, nodes."parentId" from trail join nodes on nodes.id = trail."parentId"
    )
    select id from trail
  )`;
}
