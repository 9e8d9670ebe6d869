import { type Caller, canManageKeys } from './members';
import { can } from './permissions';

/** What can be done to a workspace itself, as opposed to its files. */
export const AUDIT_ACTIONS = [
  'member.invited',
  'member.invitation_revoked',
  'member.joined',
  'member.promoted',
  'member.demoted',
  'member.made_owner',
  'member.removed',
  'member.left',
  'settings.changed',
  'key.created',
  'key.revoked',
  'key.upload_key_created',
  'key.upload_key_changed',
  'key.upload_key_renewed',
  'key.upload_key_deleted',
  'webhook.created',
  'webhook.changed',
  'webhook.secret_rotated',
  'webhook.deleted',
] as const;

export type AuditAction = (typeof AUDIT_ACTIONS)[number];

/** What an action can be about. */
export const AUDIT_TOPICS = ['members', 'settings', 'keys', 'webhooks'] as const;

export type AuditTopic = (typeof AUDIT_TOPICS)[number];

/** The topic that an action's first word names. */
export function auditTopicOf(action: AuditAction): AuditTopic {
  return action.replace(/s?\..*/, 's') as AuditTopic;
}

/** Whoever may list the things themselves may see what was done to them. */
export function canSeeAudit(caller: Caller & { grantSet?: unknown }, topic: AuditTopic): boolean {
  return {
    members: can(caller, 'members:read'),
    settings: can(caller, 'settings:read'),
    keys: canManageKeys(caller),
    webhooks: can(caller, 'settings:manage') && !caller.grantSet,
  }[topic];
}
