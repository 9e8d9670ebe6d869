import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { groupBy } from '../../base/group-by';
import type { Db } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import { defer } from '../../db/trips';
import type { JobKind, Slice, SliceResult } from '../../jobs/job-kind';
import { requestRun } from '../../jobs/queue';
import { fillBacklog } from './backlog';
import { Endpoint } from './endpoint';
import { type DueMessage, readDueMessages, selectPending } from './messages';
import { afterAttempt } from './schedule';
import type { Attempt } from './schemas';
import type { Delivery, Webhook } from './tables';

type DeliverDeps = Deps<'config' | 'db' | 'clock' | 'events'>;

/** The most requests that one endpoint has open. */
const PARALLEL_REQUESTS = 8;

/** A slice begins no request after this long. */
const SLICE_TIME = SECOND;

/** How many of a webhook's deliveries are kept of those that arrived, and of those that failed. */
export const MAX_HISTORY = 1000;

const GONE = 410;

/** One job for each webhook, with its id. So an endpoint that hangs holds one slot, and no more. */
export const deliverJob: JobKind = { name: 'deliver-webhook', concurrency: 100, runSlice: deliver };

async function deliver(deps: DeliverDeps, { id, signal }: Slice): Promise<SliceResult> {
  const { db, clock } = deps;
  const webhook = await db
    .selectFrom('webhooks')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!webhook) return 'finished';

  const backlog = webhook.state === 'active' && (await fillBacklog(deps, webhook));
  const attempts = await sendAll(deps, webhook, await readDueMessages(deps, webhook), signal);
  if (attempts.size > 0) await record(deps, webhook, attempts);
  if (backlog === 'behind' || (backlog === 'full' && attempts.size > 0)) return 'unfinished';

  const now = clock.now();
  const next = await selectPending(db, webhook, now).select('dueAt').limit(1).executeTakeFirst();
  if (next && next.dueAt <= now) return 'unfinished';
  if (next) await requestRun(db, deliverJob, id, next.dueAt);
  return 'finished';
}

/** Sends several at a time, but those of one file or folder one after another. */
async function sendAll(
  deps: DeliverDeps,
  webhook: Webhook,
  messages: readonly DueMessage[],
  signal: AbortSignal,
): Promise<Map<Delivery, Attempt>> {
  const endpoint = new Endpoint(deps, webhook);
  const sequences = [...groupBy(messages, ({ nodeId }) => nodeId).values()];
  const attempts = new Map<Delivery, Attempt>();
  const endsAt = performance.now() + SLICE_TIME;
  let isGone = false;

  async function sendNextSequences() {
    for (let sequence = sequences.shift(); sequence; sequence = sequences.shift()) {
      for (const message of sequence) {
        if (isGone || performance.now() > endsAt) return;
        const attempt = await endpoint.send(message, signal);
        // This server is stopping, which is no failure of the endpoint's.
        if (signal.aborted) return;
        attempts.set(message.delivery, attempt);
        isGone ||= attempt.status === GONE;
      }
    }
  }

  await Promise.all(Array.from({ length: PARALLEL_REQUESTS }, sendNextSequences));
  endpoint.close();
  return attempts;
}

async function record(deps: DeliverDeps, { id, url }: Webhook, attempts: Map<Delivery, Attempt>) {
  const now = deps.clock.now();
  const isGone = [...attempts.values()].some(({ status }) => status === GONE);
  await concurrentTransaction(deps.db).execute(async (db) => {
    // Even unchanged, its row is locked first, as deleting it does. So the two can't deadlock.
    const webhook = db.updateTable('webhooks').where((eb) => eb.and({ id, url }));
    await defer(db, webhook.set(isGone ? { state: 'gone' } : { url }));
    for (const [delivery, attempt] of attempts) {
      const row = db.updateTable('webhookDeliveries').where('id', '=', delivery.id);
      // If an erasure has changed it meanwhile, these replies must not be kept.
      const unchanged = row.where('type', '=', delivery.type);
      const next = afterAttempt(delivery, attempt, now);
      deps.events.emit('webhookTried', next.state === 'pending' ? 'retrying' : next.state);
      await defer(db, unchanged.set(next));
    }
    await defer(db, trimHistory(db, id, 'delivered'));
    await defer(db, trimHistory(db, id, 'failed'));
  });
}

function trimHistory(db: Db, webhookId: string, state: Delivery['state']) {
  const excess = db
    .selectFrom('webhookDeliveries')
    .select('id')
    .where((eb) => eb.and({ webhookId, state }))
    .orderBy('dueAt', 'desc')
    .orderBy('number', 'desc')
    .offset(MAX_HISTORY)
    .limit(MAX_HISTORY);
  return db.deleteFrom('webhookDeliveries').where('id', 'in', excess);
}
