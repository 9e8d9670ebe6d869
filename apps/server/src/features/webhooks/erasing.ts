import type { Deps } from '../../base/deps';
import { type Erased, isErased } from '../../tree/erased';
import { isAtOrBelow } from './backlog';
import { deliveriesWithChanges } from './messages';
import { attemptsOf } from './schedule';

/** Most deliveries go with their changes. This is for the rest. */
export async function eraseFromWebhooks({ db }: Deps<'db'>, erased: Erased): Promise<void> {
  const lastStays = erased.stays.filter(({ until }) => until === erased.at);
  const webhooks = await db
    .selectFrom('webhooks')
    .select(['id', 'path', 'createdAt'])
    .where('workspaceId', '=', erased.workspaceId)
    .execute();

  for (const { id, path, createdAt } of webhooks) {
    if (createdAt <= erased.at && lastStays.some((stay) => isAtOrBelow(stay.path, path))) {
      await db.updateTable('webhooks').set({ path: '/(erased)' }).where('id', '=', id).execute();
    }
    // A move out of the folder stays, as an arrival. A reply to it may have echoed the old path.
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
}
