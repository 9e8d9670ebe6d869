import { sql } from 'kysely';
import type { Db } from '../db/tables';
import { findPlace, type Node } from './places';
import { filesIn, folderLevels } from './subtree';
import type { Tree } from './tree';

/**
 * Keeps the ancestors' tallies true while `change` creates, moves or removes one node: the node's
 * share is taken out of the folders above it before, and put into those above it after.
 */
export async function carryTallies(
  tree: Tree,
  id: string,
  change: () => Promise<unknown>,
): Promise<void> {
  await addShare(tree, id, -1);
  await change();
  await addShare(tree, id, 1);
}

/** The same, for a change to versions or folders anywhere at or below a node. */
export function changeSubtree(
  tree: Tree,
  node: Node,
  change: () => Promise<unknown>,
): Promise<void> {
  return carryTallies(tree, node.id, async () => {
    await change();
    await recountFiles(tree.db, node);
    if (node.kind === 'folder') await recountFolders(tree.db, node);
  });
}

async function addShare({ db, now }: Tree, id: string, sign: 1 | -1): Promise<void> {
  const place = await findPlace(db, id);
  if (!place?.node.parentId) return;
  const { node, ancestors } = place;
  const isLive = node.batch === 0;

  const plus = (column: keyof Node, amount: number) =>
    sql<number>`${sql.ref(column)} + ${sign * amount}`;
  const plusInParent = (column: keyof Node, amount: number) =>
    sql<number>`${sql.ref(column)} + case when id = ${node.parentId} then ${sign * amount} else 0 end`;

  await db
    .updateTable('nodes')
    .set({
      updatedAt: now,
      size: plus('size', node.bytes),
      bytes: plus('bytes', node.bytes),
      trashBytes: plus('trashBytes', node.trashBytes),
      trashCount: plus('trashCount', node.trashCount),
      folderCount: plusInParent('folderCount', isLive && node.kind === 'folder' ? 1 : 0),
      fileCount: plusInParent('fileCount', isLive && node.kind === 'file' ? 1 : 0),
      versionCount: plusInParent('versionCount', node.kind === 'file' ? node.versionCount : 0),
    })
    .where(
      'id',
      'in',
      ancestors.map((ancestor) => ancestor.id),
    )
    .execute();
}

async function recountFiles(db: Db, top: Node): Promise<void> {
  await sql`
    update nodes set
      (bytes, "versionCount", "trashBytes", "trashCount", batch) = (
        select
          coalesce(sum(size) filter (where batch = 0), 0),
          count(*) filter (where batch = 0),
          coalesce(sum(size) filter (where batch > 0), 0),
          count(*) filter (where batch > 0),
          case when min(batch) = 0 then 0 else max(batch) end
        from versions where "fileId" = nodes.id
      ),
      ("newestId", size, "updatedAt") = (
        select case when batch = 0 then id end, size, "updatedAt"
        from versions where "fileId" = nodes.id
        order by batch = 0 desc, number desc limit 1
      )
    where id in ${filesIn(top)}
  `.execute(db);
}

/** Deepest first, since each folder sums its children. */
async function recountFolders(db: Db, top: Node): Promise<void> {
  const levels = db.selectFrom(folderLevels(top).as('levels'));
  const depths = await levels.select('depth').distinct().orderBy('depth', 'desc').execute();
  for (const { depth } of depths) {
    await sql`
      update nodes set
        (size, bytes, "trashBytes", "trashCount", "folderCount", "fileCount", "versionCount") = (
          select
            coalesce(sum(child.bytes), 0),
            coalesce(sum(child.bytes), 0),
            coalesce(sum(child."trashBytes"), 0),
            coalesce(sum(child."trashCount"), 0) + case when nodes.batch > 0 then 1 else 0 end,
            count(*) filter (where child.kind = 'folder' and child.batch = 0),
            count(*) filter (where child.kind = 'file' and child.batch = 0),
            coalesce(sum(child."versionCount") filter (where child.kind = 'file'), 0)
          from nodes as child where child."parentId" = nodes.id
        )
      where id in ${levels.select('id').where('depth', '=', depth)}
    `.execute(db);
  }
}
