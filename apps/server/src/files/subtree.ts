import { type RawBuilder, sql } from 'kysely';
import type { Node } from './places';

/** A subquery for the `id` and `depth` of a folder and of all folders below it, trashed or not. */
export function folderLevels(folder: Node): RawBuilder<{ id: string; depth: number }> {
  return sql`(
    with recursive levels (id, depth) as (
      select id, 0 from nodes where id = ${folder.id} and kind = 'folder'
      union all
      select nodes.id, levels.depth + 1 from levels cross join nodes
      where nodes."parentId" = levels.id and nodes.kind = 'folder'
    )
    select id, depth from levels
  )`;
}

/** A subquery for the ids of the folders at or below a node. */
export function foldersIn(node: Node): RawBuilder<string> {
  return sql`(select id from ${folderLevels(node)} as levels)`;
}

/** A subquery for the ids of the files at or below a node. */
export function filesIn(node: Node): RawBuilder<string> {
  if (node.kind === 'file') return sql`(${node.id})`;
  return sql`(select id from nodes where "parentId" in ${foldersIn(node)} and kind = 'file')`;
}
