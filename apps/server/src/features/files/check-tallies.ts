import { sql } from 'kysely';
import { groupBy } from '../../base/group-by';
import type { Report } from '../../base/report';
import { pagesOf } from '../../db/pages';
import type { Db } from '../../db/tables';
import { snapshotOf } from '../../db/transactions';
import { nameNode } from '../../tree/operator-names';
import type { Node, Version } from '../../tree/places';

type Tallies = Partial<Node>;

/**
 * Compares each file's tallies with its versions, and each folder's with its children's. It shares
 * no code with what keeps them, so that one mistake can't hide in both.
 */
export async function checkTallies(database: Db, { progress, problem }: Report): Promise<void> {
  const { count } = await database
    .selectFrom('nodes')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const meter = progress('Checking folders and files', count, 'rows');
  for await (const page of pagesOf(database.selectFrom('nodes').select('id'), ['id'])) {
    const ids = page.map(({ id }) => id);
    // A snapshot for each page: one for the whole would make a busy database's log grow.
    for (const text of await snapshotOf(database).execute((db) => compare(db, ids))) problem(text);
    meter.advance(ids.length);
  }
  meter.finish();
}

async function compare(db: Db, ids: string[]): Promise<string[]> {
  const nodes = await db.selectFrom('nodes').selectAll().where('id', 'in', ids).execute();
  const versions = groupBy(
    await db
      .selectFrom('versions')
      .selectAll()
      .where('fileId', 'in', ids)
      .orderBy('number')
      .execute(),
    ({ fileId }) => fileId,
  );
  const sums = await sumChildren(db, ids);

  const problems: string[] = [];
  for (const node of nodes) {
    const due =
      node.kind === 'file'
        ? talliesOfFile(node, versions.get(node.id) ?? [])
        : talliesOfFolder(node, sums.get(node.id));
    const wrong = (Object.keys(due) as (keyof Node)[])
      .filter((tally) => node[tally] !== due[tally])
      .map((tally) => `${tally} is ${node[tally]}, and should be ${due[tally]}`)
      .concat(misplacedVersions(node, versions.get(node.id) ?? []));
    if (wrong.length > 0) problems.push(`${await nameNode(db, node.id)}: ${wrong.join('; ')}.`);
  }
  return problems;
}

function talliesOfFile({ locked, retainUntil }: Node, versions: Version[]): Tallies {
  const [writer, other] = new Set(
    versions.flatMap(({ createdBy, updatedBy }) => [createdBy, updatedBy ?? createdBy]),
  );
  const live = versions.filter(({ batch }) => batch === 0);
  const trashed = versions.filter(({ batch }) => batch > 0);
  const bytesOf = (some: Version[]) => some.reduce((sum, { size }) => sum + size, 0);
  return {
    newestId: live.at(-1)?.id ?? null,
    size: (live.at(-1) ?? trashed.at(-1))?.size,
    bytes: bytesOf(live),
    versionCount: live.length,
    trashBytes: bytesOf(trashed),
    trashCount: trashed.length,
    writer: other === undefined ? writer : null,
    lockCount: locked || retainUntil !== null ? 1 : 0,
  };
}

function misplacedVersions(file: Node, versions: Version[]): string[] {
  const older = new Set(versions.filter(({ batch }) => batch === 0).slice(0, -1));
  return versions
    .filter((version) =>
      older.has(version)
        ? version.listedIn !== file.parentId || version.sortKey !== file.sortKey
        : version.listedIn !== null,
    )
    .map(({ number }) => `version ${number} is listed in the wrong place`);
}

const NO_CHILDREN = {
  bytes: 0,
  trashBytes: 0,
  trashCount: 0,
  entryCount: 0,
  lockCount: 0,
  folderCount: 0,
  fileCount: 0,
  versionCount: 0,
};

function talliesOfFolder({ batch, locked }: Node, sums = NO_CHILDREN): Tallies {
  const trashCount = sums.trashCount + (batch > 0 ? 1 : 0);
  return { ...sums, size: sums.bytes, trashCount, lockCount: sums.lockCount + locked };
}

async function sumChildren(db: Db, ids: string[]) {
  const rows = await db
    .selectFrom('nodes')
    .select([
      'parentId',
      sql<number>`sum(bytes)`.as('bytes'),
      sql<number>`sum("trashBytes")`.as('trashBytes'),
      sql<number>`sum("trashCount")`.as('trashCount'),
      sql<number>`sum("lockCount")`.as('lockCount'),
      sql<number>`sum(case when kind = 'file' then "versionCount" + "trashCount" else "entryCount" + 1 end)`.as(
        'entryCount',
      ),
      sql<number>`count(*) filter (where kind = 'folder' and batch = 0)`.as('folderCount'),
      sql<number>`count(*) filter (where kind = 'file' and batch = 0)`.as('fileCount'),
      sql<number>`sum(case when kind = 'file' then "versionCount" else 0 end)`.as('versionCount'),
    ])
    .where('parentId', 'in', ids)
    .groupBy('parentId')
    .execute();
  return new Map(rows.map(({ parentId, ...sums }) => [parentId, sums]));
}
