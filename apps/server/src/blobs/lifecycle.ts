import { randomUUID } from 'node:crypto';
import { type Expression, sql } from 'kysely';
import { DAY, HOUR } from '../base/clock';
import type { Deps } from '../base/deps';
import { Refusal } from '../base/errors';
import type { Db } from '../db/tables';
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
  refusal: Refusal;
}

/**
 * Streams content into a new blob and, once it is durable, runs `commit`, whose transaction must
 * call `adoptBlob`. The blob is listed as pending first, so a crash leaves nothing unaccounted for.
 */
export async function withNewBlob<Result>(
  deps: Deps<'db' | 'blobs' | 'clock' | 'log'>,
  content: Content,
  limit: SizeLimit | null,
  commit: (blob: StoredBlob) => Promise<Result>,
): Promise<Result> {
  const blobId = randomUUID();
  const fingerprint = new Fingerprint();

  async function* measured() {
    for await (const chunk of content) {
      fingerprint.add(chunk);
      if (limit && fingerprint.size > limit.bytes) throw limit.refusal;
      yield chunk;
    }
  }

  const sweepAt = deps.clock.now() + PENDING_GRACE;
  await deps.db
    .insertInto('looseBlobs')
    .values({ id: blobId, state: 'pending', sweepAt })
    .execute();
  try {
    await deps.blobs.put(blobId, measured());
    return await commit({ blobId, ...fingerprint.finish() });
  } catch (error) {
    await removeBlob(deps, blobId).catch((fault) => deps.log.warn(fault, 'Left a blob to sweep'));
    throw error;
  }
}

/** Takes a pending blob off the sweeper's list, in the transaction that first refers to it. */
export async function adoptBlob(db: Db, blobId: string): Promise<void> {
  await db
    .deleteFrom('looseBlobs')
    .where('id', '=', blobId)
    .where('state', '=', 'pending')
    .returning('id')
    .executeTakeFirstOrThrow(
      () => new Refusal('not_found', 'The upload took over a day, and has expired.'),
    );
}

/** Hands blobs to the sweeper. `blobs` selects a `blobId` for each that is losing its last user. */
export async function releaseBlobs(db: Db, blobs: Expression<unknown>, now: number): Promise<void> {
  await sql`
    insert into "looseBlobs" (id, state, "sweepAt")
    select distinct "blobId", 'released', cast(${now + RELEASED_GRACE} as bigint)
    from ${blobs} as released
  `.execute(db);
}
