import type { Generated, Selectable } from 'kysely';
import type { Flag, Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface WebhookTables {
  webhooks: Webhook;
  webhookDeliveries: DeliveryTable;
}

declare module '../../db/tables' {
  interface Tables extends WebhookTables {}
}

export const WEBHOOK_TABLES: RulesOf<WebhookTables> = {
  webhooks: { key: ['id'], isBackedUp: true },
  webhookDeliveries: { key: ['id'], isBackedUp: true, expires: true },
};

export interface Webhook {
  id: string;
  workspaceId: string;
  url: string;
  /** Comma-separated. Null takes every type, those of later releases too. */
  events: string | null;
  /** It hears of what happens at or below this path. */
  path: string;
  /** `gone` is a pause that its endpoint asked for, with a 410. */
  state: 'active' | 'paused' | 'gone';
  /** Whether whoever set its URL may see the metadata whose keys start with `_`. */
  seesPrivateKeys: Flag;
  sealedSecret: string;
  /** The secret before that, which signs too until `oldSecretUntil`. */
  sealedOldSecret: string | null;
  oldSecretUntil: Instant | null;
  /** Its cursor in the changes: those from here on have no deliveries yet. */
  nextWrite: number;
  nextPosition: number;
  /** The number of its newest delivery. */
  lastNumber: number;
  createdAt: Instant;
}

/**
 * One event for one webhook. It holds no copy of its change, and the database deletes it with that.
 * So whatever erases a name from the changes erases it here too, and any reply that echoed it.
 */
interface DeliveryTable {
  /** Sent as `webhook-id`. */
  id: string;
  webhookId: string;
  number: number;
  type: string;
  /** The key of its change. Null for a test. */
  workspaceId: string | null;
  write: number | null;
  position: number | null;
  state: Generated<'pending' | 'delivered' | 'failed'>;
  /** When it is next tried. Once it is no longer pending, when it last was. */
  dueAt: Instant;
  /** The last few, as JSON, oldest first. */
  attempts: Generated<string>;
  createdAt: Instant;
  expiresAt: Instant;
}

export type Delivery = Selectable<DeliveryTable>;
