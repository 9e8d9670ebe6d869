import type { Db } from '../../db/tables';

/** The webhooks of all workspaces, and the deliveries that they have yet to make, by their state. */
export async function countWebhooks(db: Db) {
  const rows = await db
    .selectFrom('webhooks')
    .leftJoin('webhookDeliveries as d', (join) =>
      join.onRef('d.webhookId', '=', 'webhooks.id').on('d.state', '=', 'pending'),
    )
    .select(({ fn }) => [
      'webhooks.state',
      fn.count<number>('webhooks.id').distinct().as('webhooks'),
      fn.count<number>('d.webhookId').as('pending'),
    ])
    .groupBy('webhooks.state')
    .execute();
  return (['active', 'paused', 'gone'] as const).map(
    (state) => rows.find((row) => row.state === state) ?? { state, webhooks: 0, pending: 0 },
  );
}
