import { sql } from 'kysely';
import type { Actor } from '../base/actor';
import { prepared } from '../db/prepared';
import type { Db } from '../db/tables';
import { defer, type Query, run } from '../db/trips';
import { quotaRefusal, requireRoom, transitLimits } from './quota';
import type { ReservationTable } from './tables';
import type { MeteredTree, WritableTree } from './tree';

type Reserved = MeteredTree['reserved'];

export const NOTHING_RESERVED: Reserved = { inWorkspace: 0, belowRoot: 0 };

const sumReservations = prepared(
  (db, { workspaceId, rootId, now }: { workspaceId: string; rootId: string; now: number }) =>
    db
      .selectFrom('reservations')
      .select([
        sql<number>`coalesce(sum(size), 0)`.as('inWorkspace'),
        sql<number>`coalesce(sum(size) filter (where "rootId" = ${rootId}), 0)`.as('belowRoot'),
      ])
      .where('workspaceId', '=', workspaceId)
      .where('expiresAt', '>', now),
);

export function selectReserved({ workspaceId, rootId }: Actor, now: number): Query<Reserved> {
  return sumReservations({ workspaceId, rootId, now });
}

/**
 * Sets room aside for a file that is still to come.
 * @param replaced The size of the file whose bytes it will replace, if any.
 */
export async function reserve(
  tree: WritableTree,
  reservation: Pick<ReservationTable, 'id' | 'size' | 'expiresAt'>,
  replaced?: number,
): Promise<void> {
  const { size } = reservation;
  requireRoom(tree, { bytes: size - (replaced ?? 0), entries: replaced === undefined ? 1 : 0 });

  // Any number of replacements would fit the quota, and yet each holds its bytes until it ends.
  const limits = transitLimits(tree);
  for (const scope of ['inWorkspace', 'belowRoot'] as const) {
    const held = tree.reserved[scope];
    if (held > 0 && held + size > limits[scope]) throw quotaRefusal();
  }

  const { workspaceId, rootId } = tree.actor;
  await defer(
    tree.db,
    tree.db.insertInto('reservations').values({ ...reservation, workspaceId, rootId }),
  );
}

/** Gives a reservation's room to the write that brings its bytes. */
export async function redeemReservation(tree: WritableTree, id: string): Promise<void> {
  await cancelReservation(tree.db, id);
  [tree.reserved = NOTHING_RESERVED] = await run(tree.db, selectReserved(tree.actor, tree.now));
}

export function cancelReservation(db: Db, id: string): Promise<void> {
  return defer(db, db.deleteFrom('reservations').where('id', '=', id));
}
