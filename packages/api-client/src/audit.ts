import type { AuditAction, AuditTopic } from './rules/audit';

type Value = string | number | boolean | null;

/** A change to a workspace's members, settings, keys or webhooks. Names are as they were then. */
export interface AuditEvent {
  action: AuditAction;
  /** What kind of caller `subject` was. */
  via: 'person' | 'key' | 'token' | 'operator';
  subject: string;
  /** A person's under `members:read`, or a key's under `settings:read`. A token has its key's. */
  subjectName: string | null;
  /** The member, the invitation, the key or the webhook. */
  targetId: string | null;
  /** For an invitation its address, and for a webhook its host. */
  targetName: string | null;
  /** A field that may hold a secret or a path has no values. */
  changes: { field: string; from?: Value; to?: Value }[];
  at: Date;
}

export interface AuditQuery {
  /** By default, all those that the caller may see. */
  topic?: AuditTopic;
  subject?: string;
  from?: Date;
  /** It is left out, so adjoining ranges add up. */
  to?: Date;
  /** 200 by default, 1,000 at most. */
  limit?: number;
  /** The `nextCursor` of the page before. */
  cursor?: string;
}

export interface AuditPage {
  events: AuditEvent[];
  nextCursor: string | null;
}
