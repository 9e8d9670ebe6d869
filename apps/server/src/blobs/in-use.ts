import { chunksOf } from '../db/chunks';
import { pagesOf } from '../db/pages';
import type { Db } from '../db/tables';
import type { Progress } from '../progress';
import type { StoredBlob } from './lifecycle';

/** Enough to hide the wait for a sync or for S3. */
const CONCURRENCY = 8;

/** Visits each blob that a version or a picture refers to. `visit` counts the bytes that it reads. */
export async function visitBlobsInUse(
  db: Db,
  { task, progress }: { task: string; progress: Progress },
  visit: (blob: StoredBlob, count: (bytes: number) => void) => Promise<void>,
): Promise<void> {
  let total = 0;
  for await (const { size } of blobsInUse(db)) total += size;
  const meter = progress(task, total, 'bytes');

  // The workers share one generator, so the first to fail ends it for the others.
  const blobs = blobsInUse(db);
  async function work() {
    for await (const blob of blobs) await visit(blob, meter.advance);
  }
  const workers = Array.from({ length: CONCURRENCY }, work);
  await Promise.allSettled(workers);
  await Promise.all(workers);
  meter.finish();
}

/** Those of these blobs that no version and no picture refers to. */
export async function findUnused(db: Db, blobIds: readonly string[]): Promise<Set<string>> {
  const unused = new Set(blobIds);
  for (const ids of chunksOf([...unused])) {
    const used = await db
      .selectFrom('versions')
      .select('blobId')
      .where('blobId', 'in', ids)
      .union(db.selectFrom('pictures').select('id as blobId').where('id', 'in', ids))
      .execute();
    for (const { blobId } of used) unused.delete(blobId);
  }
  return unused;
}

async function* blobsInUse(db: Db): AsyncGenerator<StoredBlob> {
  // Duplicates share a blob.
  const ofVersions = db
    .selectFrom('versions')
    .select(({ fn }) => ['blobId', fn.max('size').as('size'), fn.max('etag').as('etag')])
    .groupBy('blobId');
  for await (const page of pagesOf(ofVersions, ['blobId'])) yield* page;

  const pictures = db.selectFrom('pictures').select(['id', 'size', 'etag']);
  for await (const page of pagesOf(pictures, ['id'])) {
    yield* page.map(({ id, size, etag }) => ({ blobId: id, size, etag }));
  }
}
