import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { StoredBlob } from '../../blobs/lifecycle';
import { removeBlob } from '../../blobs/sweep';
import type { Db } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import type { UploadPartTable, UploadTable } from './tables';

// Each part is a row and a blob, however few its bytes, so their number is limited too.
const FREE_PARTS = 100;
const BYTES_PER_PART = 4096;

/** Joining is what a large upload waits for at its end, so it reads and removes much at once. */
const JOINING_CHUNK = 1024 * 1024;
const REMOVED_AT_ONCE = 8;

export type Part = StoredBlob & { start: number };

export function partsOf(db: Db, id: string): Promise<UploadPartTable[]> {
  return db
    .selectFrom('uploadParts')
    .selectAll()
    .where('uploadId', '=', id)
    .orderBy('start')
    .execute();
}

/** Counts a stored part as received, as far as `end`. */
export async function keepPart(
  deps: Deps<'db' | 'blobs'>,
  uploadId: string,
  part: Part,
  end: number,
): Promise<void> {
  const isEmpty = end === part.start;
  try {
    await concurrentTransaction(deps.db).execute(async (db) => {
      await advance(db, uploadId, part.start, { received: end });
      if (isEmpty) return;
      await requireFewParts(db, uploadId, end);
      await db
        .insertInto('uploadParts')
        .values({ uploadId, ...part })
        .execute();
    });
  } catch (error) {
    // A commit whose answer is lost may have gone through, so a fault leaves the part to the sweeper.
    if (error instanceof Refusal && error.status < 500) await removeBlob(deps, part.blobId);
    throw error;
  }
  if (isEmpty) await removeBlob(deps, part.blobId);
}

async function requireFewParts(db: Db, uploadId: string, received: number): Promise<void> {
  const { count } = await db
    .selectFrom('uploadParts')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('uploadId', '=', uploadId)
    .executeTakeFirstOrThrow();
  if (count < FREE_PARTS + Math.floor(received / BYTES_PER_PART)) return;
  throw new Refusal(
    'invalid_input',
    `An upload can have ${FREE_PARTS} parts, and one more for each ${BYTES_PER_PART} bytes received. Send larger parts.`,
  );
}

/** The bytes of each part, as far as the start of the next. */
export async function* joinParts(
  { blobs }: Deps<'blobs'>,
  parts: readonly Pick<Part, 'blobId' | 'start'>[],
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  for (const [index, { blobId, start }] of parts.entries()) {
    const next = parts[index + 1];
    for await (const chunk of await blobs.read(
      blobId,
      next && { start: 0, end: next.start - start - 1 },
      JOINING_CHUNK,
    )) {
      signal?.throwIfAborted();
      yield chunk;
    }
  }
}

export async function removeParts(
  deps: Deps<'db' | 'blobs'>,
  parts: readonly Pick<Part, 'blobId'>[],
) {
  for (let at = 0; at < parts.length; at += REMOVED_AT_ONCE) {
    const some = parts.slice(at, at + REMOVED_AT_ONCE);
    await Promise.all(some.map(({ blobId }) => removeBlob(deps, blobId)));
  }
}

/** Of two requests that bring the same bytes, the second is refused here. */
export async function advance(
  db: Db,
  id: string,
  from: number,
  to: Partial<UploadTable>,
): Promise<void> {
  await db
    .updateTable('uploads')
    .set(to)
    .where((eb) => eb.and({ id, received: from }))
    .where('versionId', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(
      () => new Refusal('offset_mismatch', 'Another request has moved the upload on, or ended it.'),
    );
}
