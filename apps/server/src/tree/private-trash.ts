import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { chunksOf } from '../db/chunks';
import { indexTerms } from './annotations';
import type { Node } from './places';
import { changeFiles } from './tallies';
import type { Tree } from './tree';

/**
 * When a file or folder turns public, whatever was trashed of it while private stays private.
 * Nobody saw that when choosing to publish, so restoring it must not publish it.
 */
export async function keepTrashPrivate(tree: Tree, published: Node): Promise<void> {
  if (published.trashCount === 0) return;
  const inheritors = inheritorsOf(published);
  await tree.db
    .updateTable('nodes')
    .set({ access: 'private' })
    .where('id', 'in', inheritors)
    .where('batch', '>', 0)
    .execute();

  const partlyTrashed = await tree.db
    .selectFrom('nodes')
    .selectAll()
    .where('id', 'in', inheritors)
    .where((eb) => eb.and({ kind: 'file', batch: 0 }))
    .execute();
  for (const files of chunksOf(partlyTrashed)) await splitOffTrash(tree, files);
}

/** A subquery for a node, and those below it that take its access and have something in the trash. */
function inheritorsOf({ id }: Node) {
  return sql<string>`(
    with recursive inheritors (id, batch) as (
      select id, batch from nodes where id = ${id}
      union all
      select nodes.id, nodes.batch from inheritors cross join nodes
      where inheritors.batch = 0 and nodes."parentId" = inheritors.id
        and nodes."trashCount" > 0 and nodes.access = 'inherit'
    ) select id from inheritors
  )`;
}

/** Access is a whole file's, so each one's trashed versions become a private file of their own. */
function splitOffTrash(tree: Tree, files: readonly Node[]): Promise<void> {
  const pairs = files.map((file) => {
    const originId = file.originId ?? file.id;
    // Batch 1 keeps its name from clashing with the file's. The recount then sets the true one.
    const trashedCopy: Node = { ...file, id: randomUUID(), originId, access: 'private', batch: 1 };
    return { file, trashedCopy };
  });
  const changed = pairs.flatMap(({ file, trashedCopy }) => [file.id, trashedCopy.id]);
  return changeFiles(tree, changed, async () => {
    for (const { file, trashedCopy } of pairs) {
      await tree.db.insertInto('nodes').values(trashedCopy).execute();
      await indexTerms(tree, trashedCopy);
      await tree.db
        .updateTable('versions')
        .set({ fileId: trashedCopy.id })
        .where('fileId', '=', file.id)
        .where('batch', '>', 0)
        .execute();
    }
  });
}
