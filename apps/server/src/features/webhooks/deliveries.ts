import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { SECOND } from '../../base/clock';
import { decodeCursor, encodeCursor } from '../../base/cursors';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { deliverJob } from './deliver-job';
import { deliveriesWithChanges } from './messages';
import { AT_ONCE, attemptsOf, LIFETIME, TEST_TYPE } from './schedule';
import type { Delivery } from './tables';
import { wake } from './waking';
import { getWebhook } from './webhooks';

type DeliveryDeps = Deps<'db' | 'clock' | 'jobs'>;

/** How long a request waits for the reply to what it has asked to be sent. */
const PATIENCE = 3 * SECOND;

const MAX_WAITING_TESTS = 10;

/** Newest first. */
export async function listDeliveries(
  deps: DeliveryDeps,
  actor: Actor,
  webhookId: string,
  { state, cursor, limit }: { state?: Delivery['state']; cursor?: string; limit: number },
) {
  await getWebhook(deps.db, actor, webhookId);
  let query = selectDeliveries(deps, webhookId).orderBy('number', 'desc');
  if (state) query = query.where('state', '=', state);
  if (cursor) query = query.where('number', '<', decodeCursor(z.int(), cursor));
  const rows = await query.limit(limit + 1).execute();
  return {
    deliveries: rows.slice(0, limit).map((row) => describe(deps, row)),
    nextCursor: rows.length > limit ? encodeCursor(rows[limit - 1]?.number) : null,
  };
}

export async function resend(deps: DeliveryDeps, actor: Actor, webhookId: string, id: string) {
  await getWebhook(deps.db, actor, webhookId);
  await deps.db
    .updateTable('webhookDeliveries')
    .set({ state: 'pending', dueAt: AT_ONCE })
    .where((eb) => eb.and({ id, webhookId }))
    .execute();
  return sendNow(deps, webhookId, id);
}

export async function sendTest(deps: DeliveryDeps, actor: Actor, webhookId: string) {
  const id = `msg_${randomBytes(18).toString('base64url')}`;
  const now = deps.clock.now();
  await getWebhook(deps.db, actor, webhookId);
  await deps.db.transaction().execute(async (db) => {
    const test = { webhookId, type: TEST_TYPE, state: 'pending', dueAt: AT_ONCE } as const;
    const waiting = db.selectFrom('webhookDeliveries').where((eb) => eb.and(test));
    if ((await waiting.select('id').execute()).length >= MAX_WAITING_TESTS) {
      throw new Refusal('rate_limited', 'Earlier tests are still waiting for the endpoint.');
    }
    const { lastNumber: number } = await db
      .updateTable('webhooks')
      .set((eb) => ({ lastNumber: eb('lastNumber', '+', 1) }))
      .where('id', '=', webhookId)
      .returning('lastNumber')
      .executeTakeFirstOrThrow(noSuchDelivery);
    await db
      .insertInto('webhookDeliveries')
      .values({ id, number, ...test, createdAt: now, expiresAt: now + LIFETIME })
      .execute();
  });
  return sendNow(deps, webhookId, id);
}

/** Gives the delivery as it is after its attempt or, if that is slow in coming, as it is by then. */
async function sendNow(deps: DeliveryDeps, webhookId: string, id: string) {
  const read = () =>
    selectDeliveries(deps, webhookId).where('id', '=', id).executeTakeFirstOrThrow(noSuchDelivery);
  await wake(deps, webhookId);
  const runSlice = () => deps.jobs.runNow(deliverJob, webhookId);
  // Two, since the first may have begun before this was asked for.
  await Promise.race([runSlice().then(runSlice), sleep(PATIENCE, null, { ref: false })]);
  return describe(deps, await read());
}

function selectDeliveries({ db, clock }: DeliveryDeps, webhookId: string) {
  return deliveriesWithChanges(db)
    .selectAll('d')
    .select('c.path')
    .where('webhookId', '=', webhookId)
    .where('d.expiresAt', '>', clock.now());
}

function describe({ clock }: DeliveryDeps, delivery: Delivery & { path: string | null }) {
  const { id, type, path, state, dueAt, createdAt } = delivery;
  return {
    id,
    type,
    path,
    state,
    attempts: attemptsOf(delivery),
    nextAttemptAt:
      state === 'pending' ? new Date(Math.max(dueAt, clock.now())).toISOString() : null,
    createdAt: new Date(createdAt).toISOString(),
  };
}

function noSuchDelivery(): Refusal {
  return new Refusal('not_found', 'There is no such delivery. It may have expired.');
}
