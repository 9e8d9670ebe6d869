import { randomUUID } from 'node:crypto';
import { MINUTE } from '../base/clock';
import type { Db } from '../db/tables';
import type { Query } from '../db/trips';
import { listAsPending } from './lifecycle';

const SPARE_IDS = 64;

/** How long a spare id may be used. Its grace period is that much longer. */
const SPARE_LIFETIME = MINUTE;

/** Ids that are listed as pending and not yet used. The sweeper drops those that never are. */
const sparesOf = new WeakMap<Db, { ids: string[]; usableUntil: number }>();

/**
 * Gives ids for new blobs, each listed as pending. Listing takes the writer and a sync, so when
 * several blobs arrive at once, spare ids are listed too, and the next ones need neither.
 * @param send Makes the caller's one trip to the database, which must include `listing` if given.
 */
export async function withPendingIds<Result>(
  db: Db,
  count: number,
  now: number,
  send: (listing?: Query) => Promise<Result>,
): Promise<[ids: string[], result: Result]> {
  const spares = sparesOf.get(db);
  if (spares && now < spares.usableUntil && spares.ids.length >= count) {
    return [spares.ids.splice(0, count), await send()];
  }
  if (count === 1) {
    const ids = [randomUUID()];
    return [ids, await send(listAsPending(ids, now))];
  }

  const ids = Array.from({ length: Math.max(count, SPARE_IDS) }, () => randomUUID());
  const usableUntil = now + SPARE_LIFETIME;
  const result = await send(listAsPending(ids, usableUntil));
  sparesOf.set(db, { ids: ids.splice(count), usableUntil });
  return [ids, result];
}
