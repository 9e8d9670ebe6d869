export const MAX_WEBHOOKS = 10;

/** What a webhook can hear of: a change's kind, and then its action. */
export const WEBHOOK_EVENTS = [
  'file.created',
  'file.updated',
  'file.moved',
  'file.trashed',
  'file.restored',
  'file.purged',
  'file.access_changed',
  'file.locked',
  'file.unlocked',
  'file.annotated',
  'file.approved',
  'file.rejected',
  'folder.created',
  'folder.moved',
  'folder.trashed',
  'folder.restored',
  'folder.purged',
  'folder.access_changed',
  'folder.locked',
  'folder.unlocked',
  'folder.annotated',
] as const;

export type WebhookEventType = (typeof WEBHOOK_EVENTS)[number];
