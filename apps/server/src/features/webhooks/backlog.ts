import type { Deps } from '../../base/deps';
import { sign } from '../../base/secrets';
import type { Db } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import { concernsPath } from '../../tree/change-paths';
import type { ChangeTable } from '../../tree/tables';
import { LIFETIME } from './schedule';
import type { Webhook } from './tables';

/** The most pending deliveries of one webhook. Later events wait in the changes, at no cost. */
export const MAX_PENDING = 10_000;

const CHUNK_ROWS = 1000;

/**
 * Makes deliveries of the next changes that a webhook wants, and moves its cursor past them in the
 * same transaction. So a crash loses none, and a write to the tree does nothing for webhooks.
 */
export async function fillBacklog(
  deps: Deps<'config' | 'db' | 'clock'>,
  webhook: Webhook,
): Promise<'caught-up' | 'behind' | 'full'> {
  const { db } = deps;
  const { id, workspaceId, nextWrite, nextPosition } = webhook;
  const lastWrite = await lastWriteIn(db, workspaceId);
  if (nextWrite > lastWrite) return 'caught-up';
  const limit = Math.min(CHUNK_ROWS, MAX_PENDING - (await countPending(db, id)));
  if (limit <= 0) return 'full';

  const changes = await db
    .selectFrom('changes')
    .selectAll()
    .where('workspaceId', '=', workspaceId)
    .where((eb) => eb(eb.refTuple('write', 'position'), '>=', eb.tuple(nextWrite, nextPosition)))
    .where('write', '<=', lastWrite)
    .orderBy('write')
    .orderBy('position')
    .limit(limit)
    .execute();
  const last = changes[limit - 1];
  const cursor = last
    ? { nextWrite: last.write, nextPosition: last.position + 1 }
    : { nextWrite: lastWrite + 1, nextPosition: 0 };
  const oldest = deps.clock.now() - LIFETIME;
  const wanted = changes.filter((change) => change.at > oldest && isWanted(webhook, change));

  await concurrentTransaction(db).execute(async (transaction) => {
    const moved = await transaction
      .updateTable('webhooks')
      .set(cursor)
      .where((eb) => eb.and({ id, nextWrite, nextPosition }))
      .returning('id')
      .executeTakeFirst();
    if (moved) await addDeliveries({ ...deps, db: transaction }, id, wanted);
  });
  return last ? 'behind' : 'caught-up';
}

/** Call it in a transaction that has updated the webhook's row. */
export async function addDeliveries(
  deps: Deps<'config' | 'db' | 'clock'>,
  webhookId: string,
  changes: readonly ChangeTable[],
): Promise<void> {
  if (changes.length === 0) return;
  const { lastNumber } = await deps.db
    .updateTable('webhooks')
    .set((eb) => ({ lastNumber: eb('lastNumber', '+', changes.length) }))
    .where('id', '=', webhookId)
    .returning('lastNumber')
    .executeTakeFirstOrThrow();
  const first = lastNumber - changes.length + 1;
  const rows = changes.map((change, index) => toDelivery(deps, webhookId, change, first + index));
  await deps.db.insertInto('webhookDeliveries').values(rows).execute();
}

/** Writes commit in the order of their numbers, so all changes up to this one can be read. */
export async function lastWriteIn(db: Db, workspaceId: string): Promise<number> {
  const workspace = await db
    .selectFrom('workspaces')
    .select('lastWrite')
    .where('id', '=', workspaceId)
    .executeTakeFirst();
  return workspace?.lastWrite ?? 0;
}

async function countPending(db: Db, webhookId: string): Promise<number> {
  const { count } = await db
    .selectFrom('webhookDeliveries')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where((eb) => eb.and({ webhookId, state: 'pending' }))
    .executeTakeFirstOrThrow();
  return count;
}

const typeOf = ({ kind, action }: ChangeTable) => `${kind}.${action}`;

function isWanted(webhook: Webhook, change: ChangeTable): boolean {
  return (
    isOfWantedType(webhook, change) &&
    concernsPath(webhook.path, change, [change.path, change.fromPath])
  );
}

export function isOfWantedType({ events }: Webhook, change: ChangeTable): boolean {
  return events?.split(',').includes(typeOf(change)) ?? true;
}

function toDelivery(
  { config, clock }: Deps<'config' | 'clock'>,
  webhookId: string,
  change: ChangeTable,
  number: number,
) {
  const { workspaceId, write, position, at } = change;
  // Derived, so that an event which is sent again after a restore has the id that it had.
  const digest = sign(config.secret, 'webhook message', webhookId, write, position, at);
  return {
    id: `msg_${digest.slice(0, 24)}`,
    webhookId,
    number,
    type: typeOf(change),
    workspaceId,
    write,
    position,
    dueAt: clock.now(),
    createdAt: at,
    expiresAt: at + LIFETIME,
  };
}
