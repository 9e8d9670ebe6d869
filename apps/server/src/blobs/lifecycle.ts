import { randomUUID } from 'node:crypto';
import { type Expression, sql } from 'kysely';
import { DAY, HOUR } from '../base/clock';
import type { Deps } from '../base/deps';
import { Refusal } from '../base/errors';
import { tap } from '../base/tap';
import { prepared } from '../db/prepared';
import type { Db } from '../db/tables';
import { defer, type Query, run } from '../db/trips';
import { Fingerprint } from './fingerprint';
import { removeBlob } from './sweep';

/** How long an upload may take before it counts as abandoned. */
export const PENDING_GRACE = DAY;

/** How long a released blob stays, for the downloads that had already looked it up. */
const RELEASED_GRACE = HOUR;

export type Content = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface StoredBlob {
  blobId: string;
  size: number;
  etag: string;
}

export interface SizeLimit {
  bytes: number;
  refusal(): Refusal;
}

type BlobDeps = Deps<'db' | 'blobs' | 'clock' | 'log'>;

const insertPending = prepared((db, { ids, sweepAt }: { ids: string[]; sweepAt: number }) =>
  db.insertInto('looseBlobs').values(ids.map((id) => ({ id, sweepAt, state: 'pending' as const }))),
);

/** Lists blobs before their first bytes are stored, so that a crash leaves nothing unaccounted for. */
export function listAsPending(ids: string[], now: number): Query {
  return insertPending({ ids, sweepAt: now + PENDING_GRACE });
}

/**
 * Streams content into a new blob and, once it is durable, runs `commit`, whose transaction must
 * call `adoptBlob`.
 */
export async function withNewBlob<Result>(
  deps: BlobDeps,
  content: Content,
  limit: SizeLimit | null,
  commit: (blob: StoredBlob) => Promise<Result>,
): Promise<Result> {
  const blobId = randomUUID();
  await run(deps.db, listAsPending([blobId], deps.clock.now()));
  return removingOnFailure(deps, [blobId], async () =>
    commit(await storeBlob(deps, blobId, content, limit)),
  );
}

/** Removes pending blobs if `work` fails before they are adopted. */
export async function removingOnFailure<Result>(
  deps: BlobDeps,
  blobIds: readonly string[],
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    for (const id of blobIds)
      await removeBlob(deps, id).catch((fault) => deps.log.warn(fault, 'Left a blob to sweep'));
    throw error;
  }
}

/** Streams content into a pending blob, and makes it durable. */
export async function storeBlob(
  { blobs }: Deps<'blobs'>,
  blobId: string,
  content: Content,
  limit: SizeLimit | null,
): Promise<StoredBlob> {
  const fingerprint = new Fingerprint();
  const measured = tap(content, (chunk) => {
    fingerprint.add(chunk);
    if (limit && fingerprint.size > limit.bytes) throw limit.refusal();
  });
  await blobs.put(blobId, measured);
  return { blobId, ...fingerprint.finish() };
}

const deletePending = prepared((db, { id }: { id: string }) =>
  db.deleteFrom('looseBlobs').where('id', '=', id).where('state', '=', 'pending'),
);

/** Takes a pending blob off the sweeper's list, in the transaction that first refers to it. */
export function adoptBlob(db: Db, blobId: string): Promise<void> {
  const expired = () => new Refusal('not_found', 'The upload took over a day, and has expired.');
  return defer(db, deletePending({ id: blobId }), expired);
}

/**
 * Hands blobs to the sweeper.
 * @param blobs Selects the `blobId` and `size` of each that is losing its last user, once.
 * @param rootId The root that they count against until they are swept.
 */
export function releaseBlobs(
  db: Db,
  blobs: Expression<unknown>,
  now: number,
  rootId: string | null = null,
): Promise<void> {
  const earlier = sql`(select max("releasedBytes") from "looseBlobs" where "rootId" = ${rootId})`;
  return defer(
    db,
    sql`
      insert into "looseBlobs" (id, state, "sweepAt", "rootId", "releasedBytes")
      select "blobId", 'released', cast(${now + RELEASED_GRACE} as bigint), cast(${rootId} as text),
        coalesce(${earlier}, 0) + sum(size) over (order by "blobId")
      from ${blobs} as released
    `,
  );
}
