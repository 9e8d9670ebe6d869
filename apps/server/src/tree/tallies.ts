import { type Expression, sql } from 'kysely';
import type { Db } from '../db/tables';
import type { Node } from './places';
import { filesIn, folderLevels, type Subtree, withAncestors } from './subtree';
import type { Tree } from './tree';

type Change = () => Promise<unknown>;

/**
 * Keeps the ancestors' tallies true while `change` creates, moves or removes nodes, none of them
 * inside another: their shares are taken out of the folders above before, and put back after.
 */
export async function carryTallies(
  tree: Tree,
  ids: readonly string[],
  change: Change,
): Promise<void> {
  await adjustAncestorTotals(tree, ids, -1);
  await change();
  await listOlderVersions(tree.db, sql`(${sql.join(ids)})`);
  await adjustAncestorTotals(tree, ids, 1);
}

/** The same, for a change to the versions of these files. */
export function changeFiles(
  tree: Tree,
  files: readonly { node: Node }[],
  change: Change,
): Promise<void> {
  const ids = files.map(({ node }) => node.id);
  return carryTallies(tree, ids, async () => {
    await change();
    await recountFiles(tree.db, sql`(${sql.join(ids)})`);
  });
}

/** The same, for a change to versions or folders anywhere at or below a folder. */
export function changeFolder(tree: Tree, folder: Subtree, change: Change): Promise<void> {
  return carryTallies(tree, [folder.id], async () => {
    await change();
    // In this order, since recounting a restored file takes it out of a subtree of the trash.
    await listOlderVersions(tree.db, filesIn(folder));
    await recountFiles(tree.db, filesIn(folder));
    await recountFolders(tree.db, folder);
  });
}

async function adjustAncestorTotals(
  { db, now }: Tree,
  ids: readonly string[],
  sign: 1 | -1,
): Promise<void> {
  const shares = await db
    .selectFrom('nodes')
    .select([
      'parentId',
      sql<number>`sum(bytes)`.as('bytes'),
      sql<number>`sum("trashBytes")`.as('trashBytes'),
      sql<number>`sum("trashCount")`.as('trashCount'),
      sql<number>`count(*) filter (where kind = 'folder' and batch = 0)`.as('folderCount'),
      sql<number>`count(*) filter (where kind = 'file' and batch = 0)`.as('fileCount'),
      sql<number>`coalesce(sum("versionCount") filter (where kind = 'file'), 0)`.as('versionCount'),
    ])
    .where('id', 'in', ids)
    .groupBy('parentId')
    .execute();

  for (const { parentId, ...share } of shares) {
    if (parentId === null) continue;
    const plus = (tally: keyof typeof share) =>
      sql<number>`${sql.ref(tally)} + ${sign * share[tally]}`;
    const plusInParent = (tally: keyof typeof share) =>
      sql<number>`case when id = ${parentId} then ${plus(tally)} else ${sql.ref(tally)} end`;
    await db
      .updateTable('nodes')
      .set({
        updatedAt: now,
        size: plus('bytes'),
        bytes: plus('bytes'),
        trashBytes: plus('trashBytes'),
        trashCount: plus('trashCount'),
        folderCount: plusInParent('folderCount'),
        fileCount: plusInParent('fileCount'),
        versionCount: plusInParent('versionCount'),
      })
      .where('id', 'in', withAncestors([parentId]))
      .execute();
  }
}

async function recountFiles(db: Db, ids: Expression<unknown>): Promise<void> {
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
    where id in ${ids}
  `.execute(db);
}

/** Brings the `listedIn` and `sortKey` of these files' versions up to date. */
async function listOlderVersions(db: Db, ids: Expression<unknown>): Promise<void> {
  // Not `update … from`, for which SQLite would read every version once for each file.
  const due = (column: keyof Node) => sql`(
    select ${sql.ref(column)} from nodes
    where id = versions."fileId" and versions.batch = 0 and exists (
      select 1 from versions as newer
      where newer."fileId" = versions."fileId" and newer.number > versions.number and newer.batch = 0
    )
  )`;
  const [listedIn, sortKey] = [due('parentId'), due('sortKey')];
  await sql`
    update versions set "listedIn" = ${listedIn}, "sortKey" = ${sortKey}
    where "fileId" in ${ids}
      and ("listedIn", "sortKey") is distinct from (${listedIn}, ${sortKey})
  `.execute(db);
}

/** Deepest first, since each folder sums its children. */
async function recountFolders(db: Db, top: Subtree): Promise<void> {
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
