import type { Kysely } from 'kysely';
import { ownedBy, primary, required, startsAs, unique } from '../columns';

export async function up({ schema }: Kysely<unknown>) {
  const member = ['workspaceId', 'userId'] as const;
  await schema
    .createTable('shares')
    .addColumn('id', 'text', primary)
    .addColumn('workspaceId', 'text', ownedBy('workspaces'))
    .addColumn('nodeId', 'text', ownedBy('nodes'))
    .addColumn('mode', 'text', required)
    .addColumn('secretHash', 'text', unique)
    .addColumn('sealedSecret', 'text', required)
    .addColumn('passwordHash', 'text')
    .addColumn('message', 'text')
    .addColumn('limits', 'text', required)
    .addColumn('createdBy', 'text', required)
    .addColumn('rootId', 'text', ownedBy('nodes'))
    .addColumn('userId', 'text')
    .addColumn('apiKeyId', 'text', (column) => column.references('apiKeys.id').onDelete('cascade'))
    .addColumn('sealedTerms', 'text')
    .addColumn('opens', 'bigint', startsAs(0))
    .addColumn('lastOpenedAt', 'bigint')
    .addColumn('received', 'bigint', startsAs(0))
    .addColumn('createdAt', 'bigint', required)
    .addColumn('expiresAt', 'bigint')
    .addForeignKeyConstraint('shareOfMember', [...member], 'members', [...member], (key) =>
      key.onDelete('cascade'),
    )
    .execute();

  await schema
    .createTable('receipts')
    .addColumn('subject', 'text', primary)
    .addColumn('shareId', 'text', ownedBy('shares'))
    .addColumn('name', 'text')
    .addColumn('files', 'integer', startsAs(0))
    .addColumn('seenFiles', 'integer', startsAs(0))
    .addColumn('mailedFiles', 'integer', startsAs(0))
    .addColumn('at', 'bigint', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  const indexes = [
    ['sharesByTime', 'shares', 'workspaceId', 'createdAt', 'id'],
    ['sharesByMaker', 'shares', 'workspaceId', 'createdBy'],
    ['sharesByNode', 'shares', 'nodeId'],
    ['sharesByRoot', 'shares', 'rootId'],
    ['sharesByUser', 'shares', 'userId'],
    ['sharesByKey', 'shares', 'apiKeyId'],
    ['receiptsByShare', 'receipts', 'shareId'],
    ['receiptsByExpiry', 'receipts', 'expiresAt'],
  ] as const;
  for (const [name, table, ...columns] of indexes) {
    await schema.createIndex(name).on(table).columns(columns).execute();
  }
}
