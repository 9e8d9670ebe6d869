import { sql } from 'kysely';
import type { Deps } from '../../base/deps';
import type { Db } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import { nodeIdIn, nodeIdOf } from '../../tree/change-log';
import { isAtOrBelow } from '../../tree/change-paths';
import { type Erased, isErased, isErasure, lastStaysOf } from '../../tree/erased';
import { addDeliveries, isOfWantedType } from './backlog';
import { deliveriesWithChanges } from './messages';
import { attemptsOf } from './schedule';
import type { Webhook } from './tables';
import { wake } from './waking';

type EraseDeps = Deps<'config' | 'db' | 'clock' | 'jobs'>;

/** Most deliveries go with their changes. This is for the rest. */
export async function eraseFromWebhooks(deps: EraseDeps, erased: Erased): Promise<void> {
  const webhooks = await deps.db
    .selectFrom('webhooks')
    .selectAll()
    .where('workspaceId', '=', erased.workspaceId)
    .execute();
  for (const webhook of webhooks) {
    if (webhook.createdAt <= erased.at) await erasePath(deps, webhook, erased);
    await eraseReplies(deps.db, webhook, erased);
  }
}

/** The erasure's change has no name for the path to match, so the webhook is told of it here. */
async function erasePath(deps: EraseDeps, webhook: Webhook, erased: Erased): Promise<void> {
  const { id, path } = webhook;
  const folderIds = lastStaysOf(erased)
    .filter((stay) => isAtOrBelow(stay.path, path))
    .map(({ trail }) => nodeIdOf(trail));
  if (folderIds.length === 0) return;
  const purges = await deps.db
    .selectFrom('changes')
    .selectAll()
    .where(nodeIdIn(sql.ref('trail')), 'in', folderIds)
    .where('action', '=', 'purged')
    .execute();
  const wanted = purges.filter((change) => isErasure(change) && isOfWantedType(webhook, change));

  await concurrentTransaction(deps.db).execute(async (db) => {
    const updated = await db
      .updateTable('webhooks')
      .set({ path: '/(erased)' })
      .where((eb) => eb.and({ id, path }))
      .returning('id')
      .executeTakeFirst();
    if (updated) await addDeliveries({ ...deps, db }, id, wanted);
  });
  await wake(deps, id);
}

/** A move out of the folder stays, as an arrival. A reply to it may have echoed the old path. */
async function eraseReplies(db: Db, { id }: Webhook, erased: Erased): Promise<void> {
  const moves = await deliveriesWithChanges(db)
    .selectAll('d')
    .select(['kind', 'fromTrail'])
    .where('webhookId', '=', id)
    .where('fromTrail', 'is not', null)
    .execute();
  for (const move of moves.filter(({ fromTrail }) => isErased(erased, fromTrail))) {
    const attempts = attemptsOf(move).map((attempt) => ({ ...attempt, body: '' }));
    await db
      .updateTable('webhookDeliveries')
      .set({ type: `${move.kind}.created`, attempts: JSON.stringify(attempts) })
      .where('id', '=', move.id)
      .execute();
  }
}
