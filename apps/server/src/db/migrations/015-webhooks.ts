import type { Kysely } from 'kysely';
import { ownedBy, primary, required, startsAs } from '../columns';

export async function up(db: Kysely<unknown>) {
  await createWebhooks(db);
  await createDeliveries(db);
  await db.schema.alterTable('jobs').addColumn('rerunAt', 'bigint').execute();
}

async function createWebhooks({ schema }: Kysely<unknown>) {
  await schema
    .createTable('webhooks')
    .addColumn('id', 'text', primary)
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('url', 'text', required)
    .addColumn('events', 'text')
    .addColumn('path', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('seesPrivateKeys', 'integer', required)
    .addColumn('sealedSecret', 'text', required)
    .addColumn('sealedOldSecret', 'text')
    .addColumn('oldSecretUntil', 'bigint')
    .addColumn('nextWrite', 'bigint', required)
    .addColumn('nextPosition', 'integer', required)
    .addColumn('lastNumber', 'bigint', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await schema.createIndex('webhooksByWorkspace').on('webhooks').column('workspaceId').execute();
}

async function createDeliveries({ schema }: Kysely<unknown>) {
  const change = ['workspaceId', 'write', 'position'] as const;
  await schema
    .createTable('webhookDeliveries')
    .addColumn('id', 'text', primary)
    .addColumn('webhookId', 'text', ownedBy('webhooks'))
    .addColumn('number', 'bigint', required)
    .addColumn('type', 'text', required)
    .addColumn('workspaceId', 'text')
    .addColumn('write', 'bigint')
    .addColumn('position', 'integer')
    .addColumn('state', 'text', startsAs('pending'))
    .addColumn('dueAt', 'bigint', required)
    .addColumn('attempts', 'text', startsAs('[]'))
    .addColumn('createdAt', 'bigint', required)
    .addColumn('expiresAt', 'bigint', required)
    .addForeignKeyConstraint('deliveryOfChange', [...change], 'changes', [...change], (key) =>
      key.onDelete('cascade'),
    )
    .execute();

  const indexes = {
    deliveriesByNumber: ['webhookId', 'number'],
    deliveriesByState: ['webhookId', 'state', 'dueAt', 'number'],
    deliveriesByChange: [...change],
    deliveriesByExpiry: ['expiresAt'],
  };
  for (const [name, columns] of Object.entries(indexes)) {
    await schema.createIndex(name).on('webhookDeliveries').columns(columns).execute();
  }
}
