import type { Generated } from 'kysely';
import type { Flag, Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface AccountTables {
  users: UserTable;
  sessions: SessionTable;
  codes: CodeTable;
  resets: ResetTable;
  rateLimits: RateLimitTable;
}

declare module '../../db/tables' {
  interface Tables extends AccountTables {}
}

export const ACCOUNT_TABLES: RulesOf<AccountTables> = {
  users: { key: ['id'], isBackedUp: true },
  sessions: { key: ['secretHash'], isBackedUp: true, expires: true },
  codes: { key: ['userId', 'purpose'], isBackedUp: true, expires: true },
  resets: { key: ['secretHash'], isBackedUp: true, expires: true },
  rateLimits: { key: ['key'], isBackedUp: false, expires: true },
};

export interface UserTable {
  id: string;
  email: string;
  name: string;
  passwordHash: string;
  profileId: string | null;
  verified: Generated<Flag>;
  /** The workspace for requests that name none. */
  workspaceId: string | null;
  /** Null follows the server's setting. */
  maxWorkspaces: number | null;
  createdAt: Instant;
}

interface SessionTable {
  secretHash: string;
  userId: string;
  expiresAt: Instant;
}

export interface CodeTable {
  /** What its mail refers to. */
  id: string | null;
  userId: string;
  purpose: 'verify' | 'reset';
  codeHash: string;
  tries: number;
  expiresAt: Instant;
}

/** A password reset under way in one browser. */
interface ResetTable {
  secretHash: string;
  userId: string;
  /** Set once that browser has given the mailed code. */
  confirmed: Generated<Flag>;
  expiresAt: Instant;
}

interface RateLimitTable {
  key: string;
  count: number;
  expiresAt: Instant;
}
