import type { AuditAction } from '@stowage/api-client/rules';
import type { Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface AuditTables {
  auditEvents: AuditEventTable;
}

declare module '../../db/tables' {
  interface Tables extends AuditTables {}
}

export const AUDIT_TABLES: RulesOf<AuditTables> = {
  auditEvents: { key: ['workspaceId', 'number'], isBackedUp: true },
};

/** Names are as they were at the time, since a key or a person may be gone. It holds no file's name. */
export interface AuditEventTable {
  workspaceId: string;
  /** Grows with each event in the workspace. */
  number: number;
  at: Instant;
  action: AuditAction;
  /** A token's subject is its backend's word, and may be spelt like anyone's. */
  via: 'person' | 'key' | 'token' | 'operator';
  subject: string;
  /** The person's or the key's. For a token, that of the key that minted it. */
  subjectName: string | null;
  targetId: string | null;
  targetName: string | null;
  /** A list of `FieldChange`, as JSON. */
  changes: string;
}
