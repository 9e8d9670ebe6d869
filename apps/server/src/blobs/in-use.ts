import { sql } from 'kysely';
import type { Progress } from '../base/report';
import { chunksOf } from '../db/chunks';
import { pagesOf } from '../db/pages';
import { type TableList, untyped } from '../db/table-rules';
import type { Db } from '../db/tables';
import type { StoredBlob } from './lifecycle';

/** Enough to hide the wait for a sync or for S3. */
const CONCURRENCY = 8;

/** Visits each blob that a row refers to. `visit` counts the bytes that it reads. */
export async function visitBlobsInUse(
  db: Db,
  tables: TableList,
  { task, progress }: { task: string; progress: Progress },
  visit: (blob: StoredBlob, count: (bytes: number) => void) => Promise<void>,
): Promise<void> {
  let total = 0;
  for await (const { size } of blobsInUse(db, tables)) total += size;
  const meter = progress(task, total, 'bytes');

  // The workers share one generator, so the first to fail ends it for the others.
  const blobs = blobsInUse(db, tables);
  async function work() {
    for await (const blob of blobs) await visit(blob, meter.advance);
  }
  const workers = Array.from({ length: CONCURRENCY }, work);
  await Promise.allSettled(workers);
  await Promise.all(workers);
  meter.finish();
}

/** Those of these blobs that no row refers to. */
export async function findUnused(
  db: Db,
  tables: TableList,
  blobIds: readonly string[],
): Promise<Set<string>> {
  const unused = new Set(blobIds);
  for (const { table, column } of blobColumns(tables)) {
    const users = untyped(db).selectFrom(table).select(sql.ref<string>(column).as('blobId'));
    for (const ids of chunksOf([...unused])) {
      const used = await users.distinct().where(column, 'in', ids).execute();
      for (const { blobId } of used) unused.delete(blobId);
    }
  }
  return unused;
}

/** The blobs that are in use, and yet are listed to be swept. */
export async function* findUsedLooseBlobs(db: Db, tables: TableList): AsyncGenerator<string> {
  for (const { table, column } of blobColumns(tables)) {
    const isUsed = sql<boolean>`exists (
      select 1 from ${sql.table(table)} where ${sql.ref(`${table}.${column}`)} = "looseBlobs".id
    )`;
    for (const { id } of await db.selectFrom('looseBlobs').select('id').where(isUsed).execute())
      yield id;
  }
}

/** One line for each row that has this blob, and none if nothing has it any more. */
export async function describeBlobProblem(
  db: Db,
  tables: TableList,
  blobId: string,
  problem: string,
): Promise<string[]> {
  const users = await Promise.all(
    blobColumns(tables).map(({ describeUsers }) => describeUsers(db, blobId)),
  );
  return users.flat().map((user) => `${user}: its bytes ${problem} (blob ${blobId}).`);
}

async function* blobsInUse(db: Db, tables: TableList): AsyncGenerator<StoredBlob> {
  for (const { table, column } of blobColumns(tables)) {
    // Duplicates share a blob.
    const blobs = untyped(db)
      .selectFrom(table)
      .select([column, sql<number>`max(size)`.as('size'), sql<string>`max(etag)`.as('etag')])
      .groupBy(column);
    for await (const page of pagesOf(blobs, [column])) {
      yield* page.map((row) => ({ blobId: String(row[column]), size: row.size, etag: row.etag }));
    }
  }
}

function blobColumns(tables: TableList) {
  return Object.entries(tables).flatMap(([table, { blobs }]) => (blobs ? { table, ...blobs } : []));
}
