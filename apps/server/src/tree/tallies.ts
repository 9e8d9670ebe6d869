// Keeps the derived columns of `nodes` and `versions` true. Nearly all of it is deferred, so it costs
// a write no trips to the database, however deep the path or many the rows.
import { type Expression, type RawBuilder, sql } from 'kysely';
import { prepared } from '../db/prepared';
import type { Db } from '../db/tables';
import { defer } from '../db/trips';
import type { Node } from './places';
import { filesIn, folderLevels, type Subtree } from './subtree';
import type { Addition, Tree, WritableTree } from './tree';

/** These add up through all the folders above a node. */
const TOTALS = ['bytes', 'trashBytes', 'trashCount', 'entryCount', 'lockCount'] as const;

/** These count in its own folder alone. */
const COUNTS = ['folderCount', 'fileCount', 'versionCount'] as const;

const TALLIES = [...TOTALS, ...COUNTS];

type Tally = (typeof TALLIES)[number];

/** What each of some rows adds to the tallies of the folder `parentId`. A tally left out gains 0. */
export type Shares = { from: Expression<unknown>; parentId: Expression<unknown> } & Partial<
  Record<Tally, Expression<unknown>>
>;

/** The ids of some nodes: a short list, or a subquery. */
export type Ids = readonly string[] | RawBuilder<string>;

type Change = () => Promise<unknown>;

const NOTHING: Addition = {
  bytes: 0,
  entryCount: 0,
  folderCount: 0,
  fileCount: 0,
  versionCount: 0,
};

const addToFolders = prepared(
  (db, { ids, now, ...added }: Addition & { ids: string[]; now: number }) => {
    const plus = (tally: keyof Addition) => sql<number>`${sql.ref(tally)} + ${added[tally]}`;
    const plusInParent = (tally: keyof Addition) =>
      sql<number>`case when id = ${ids.at(-1)} then ${plus(tally)} else ${sql.ref(tally)} end`;
    return db
      .updateTable('nodes')
      .set({
        updatedAt: now,
        size: plus('bytes'),
        bytes: plus('bytes'),
        entryCount: plus('entryCount'),
        folderCount: plusInParent('folderCount'),
        fileCount: plusInParent('fileCount'),
        versionCount: plusInParent('versionCount'),
      })
      .where('id', 'in', ids);
  },
);

/** Counts new content in the folders above it, and against the quota. */
export async function countAddition(
  tree: WritableTree,
  ancestors: readonly Node[],
  addition: Partial<Addition>,
): Promise<void> {
  const added = { ...NOTHING, ...addition };
  tree.growth.bytes += added.bytes;
  tree.growth.entries += added.entryCount;
  const ids = ancestors.map(({ id }) => id);
  const sums = tree.summedAdditions;
  if (!sums) return defer(tree.db, addToFolders({ ids, now: tree.now, ...added }));

  for (const id of ids) {
    const sum = sums.get(id) ?? { ...NOTHING };
    const tallies =
      id === ids.at(-1)
        ? (['bytes', 'entryCount', ...COUNTS] as const)
        : (['bytes', 'entryCount'] as const);
    for (const tally of tallies) sum[tally] += added[tally];
    sums.set(id, sum);
  }
}

/**
 * Sums up what `work` adds, and updates each folder once afterwards, so `work` must not rely on the
 * tallies of the folders that it adds to. PostgreSQL takes quadratic time over a row that one
 * transaction updates again and again.
 */
export async function withSummedAdditions<Result>(
  tree: WritableTree,
  work: () => Promise<Result>,
): Promise<Result> {
  const sums = new Map<string, Addition>();
  tree.summedAdditions = sums;
  const result = await work();
  tree.summedAdditions = undefined;
  for (const [id, sum] of sums)
    await defer(tree.db, addToFolders({ ids: [id], now: tree.now, ...sum }));
  return result;
}

/**
 * Keeps the ancestors' tallies true while `change` moves, trashes or removes nodes, none of them
 * inside another: their shares are taken out of the folders above before, and put back after.
 */
export async function changeNodes(
  tree: Pick<Tree, 'db' | 'now'>,
  ids: Ids,
  change: Change,
): Promise<void> {
  const shares = sharesOfNodes(ids);
  await adjustAncestorTotals(tree, '-', shares);
  await change();
  await listOlderVersions(tree.db, ids);
  await adjustAncestorTotals(tree, '+', shares);
}

/** The same, for a change to the versions of these files. */
export function changeFiles(tree: Tree, ids: Ids, change: Change): Promise<void> {
  return changeNodes(tree, ids, async () => {
    await change();
    await recountFiles(tree.db, ids);
  });
}

/**
 * The same, for a change to versions or folders anywhere at or below a folder.
 * @param files Those to recount, where `change` keeps the tallies of the others true itself.
 */
export function changeFolder(
  tree: Tree,
  folder: Subtree,
  change: Change,
  files = filesIn(folder),
): Promise<void> {
  return changeNodes(tree, [folder.id].flat(), async () => {
    await change();
    // In this order, since recounting a restored file takes it out of a subtree of the trash.
    await listOlderVersions(tree.db, files);
    await recountFiles(tree.db, files);
    await recountFolders(tree.db, folder);
  });
}

/** Adds shares to their folders and those above, or takes them out. */
export function adjustAncestorTotals(
  { db, now }: Pick<Tree, 'db' | 'now'>,
  sign: '+' | '-',
  shares: Shares,
) {
  const each = (column: (tally: Tally) => Expression<unknown>) => sql.join(TALLIES.map(column));
  const adjusted = (tally: Tally) =>
    sql`nodes.${sql.ref(tally)} ${sql.raw(sign)} totals.${sql.ref(tally)}`;
  const passedUp = (tally: Tally) =>
    TOTALS.some((total) => total === tally) ? sql`shares.${sql.ref(tally)}` : sql`0`;
  return defer(
    db,
    sql`
      with recursive shares (id, ${each(sql.ref)}) as (
        select ${shares.parentId}, ${each((tally) => sql`sum(${shares[tally] ?? sql`0`})`)}
        from ${shares.from} as sharers group by 1
        union all
        select nodes."parentId", ${each(passedUp)}
        from shares cross join nodes where nodes.id = shares.id
      )
      update nodes set "updatedAt" = ${now}, size = ${adjusted('bytes')},
        ${each((tally) => sql`${sql.ref(tally)} = ${adjusted(tally)}`)}
      from (
        select id, ${each((tally) => sql`sum(${sql.ref(tally)}) as ${sql.ref(tally)}`)}
        from shares group by id
      ) as totals
      where nodes.id = totals.id
    `,
  );
}

const ENTRIES_OF_NODE = sql`
  case when kind = 'file' then "versionCount" + "trashCount" else "entryCount" + 1 end
`;

function sharesOfNodes(ids: Ids): Shares {
  return {
    from: sql`(select * from nodes where id in ${subquery(ids)})`,
    parentId: sql`"parentId"`,
    bytes: sql`bytes`,
    trashBytes: sql`"trashBytes"`,
    trashCount: sql`"trashCount"`,
    entryCount: ENTRIES_OF_NODE,
    lockCount: sql`"lockCount"`,
    folderCount: sql`case when kind = 'folder' and batch = 0 then 1 else 0 end`,
    fileCount: sql`case when kind = 'file' and batch = 0 then 1 else 0 end`,
    versionCount: sql`case when kind = 'file' then "versionCount" else 0 end`,
  };
}

function subquery(ids: Ids): Expression<unknown> {
  return 'length' in ids ? sql`(${sql.join(ids)})` : ids;
}

/** Aggregates a file's versions into its `writer`. */
export const WRITER_OF_VERSIONS = sql<string | null>`
  case when min("createdBy") = max("createdBy")
    and count(*) filter (where "updatedBy" <> "createdBy") = 0 then min("createdBy") end
`;

function recountFiles(db: Db, ids: Ids): Promise<void> {
  return defer(
    db,
    sql`
      update nodes set
        (bytes, "versionCount", "trashBytes", "trashCount", batch, writer) = (
          select
            coalesce(sum(size) filter (where batch = 0), 0),
            count(*) filter (where batch = 0),
            coalesce(sum(size) filter (where batch > 0), 0),
            count(*) filter (where batch > 0),
            case when min(batch) = 0 then 0 else max(batch) end,
            ${WRITER_OF_VERSIONS}
          from versions where "fileId" = nodes.id
        ),
        ("newestId", size, "updatedAt") = (
          select case when batch = 0 then id end, size, "updatedAt"
          from versions where "fileId" = nodes.id
          order by batch = 0 desc, number desc limit 1
        )
      where id in ${subquery(ids)}
    `,
  );
}

/** Brings the `listedIn` and `sortKey` of these files' versions up to date. */
function listOlderVersions(db: Db, ids: Ids): Promise<void> {
  // Not `update … from`, for which SQLite would read every version once for each file.
  const due = (column: keyof Node) => sql`(
    select ${sql.ref(column)} from nodes
    where id = versions."fileId" and versions.batch = 0 and exists (
      select 1 from versions as newer
      where newer."fileId" = versions."fileId" and newer.number > versions.number and newer.batch = 0
    )
  )`;
  const [listedIn, sortKey] = [due('parentId'), due('sortKey')];
  return defer(
    db,
    sql`
      update versions set "listedIn" = ${listedIn}, "sortKey" = ${sortKey}
      where "fileId" in ${subquery(ids)}
        and ("listedIn", "sortKey") is distinct from (${listedIn}, ${sortKey})
    `,
  );
}

/** Deepest first, since each folder sums its children. */
async function recountFolders(db: Db, top: Subtree): Promise<void> {
  const levels = db.selectFrom(folderLevels(top).as('levels'));
  const depths = await levels.select('depth').distinct().orderBy('depth', 'desc').execute();
  for (const { depth } of depths) {
    await defer(
      db,
      sql`
        update nodes set (size, ${sql.join(TALLIES.map(sql.ref))}) = (
          select
            coalesce(sum(child.bytes), 0),
            coalesce(sum(child.bytes), 0),
            coalesce(sum(child."trashBytes"), 0),
            coalesce(sum(child."trashCount"), 0) + case when nodes.batch > 0 then 1 else 0 end,
            coalesce(sum(${ENTRIES_OF_NODE}), 0),
            coalesce(sum(child."lockCount"), 0) + nodes.locked,
            count(*) filter (where child.kind = 'folder' and child.batch = 0),
            count(*) filter (where child.kind = 'file' and child.batch = 0),
            coalesce(sum(child."versionCount") filter (where child.kind = 'file'), 0)
          from nodes as child where child."parentId" = nodes.id
        )
        where id in ${levels.select('id').where('depth', '=', depth)}
      `,
    );
  }
}
