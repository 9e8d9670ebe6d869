import type { Generated } from 'kysely';
import type { Flag, Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';
import type { LanguagePreference } from '../../mail/wording';

interface AccountTables {
  users: UserTable;
  sessions: SessionTable;
  secondFactors: SecondFactorTable;
  recoveryCodes: { userId: string; codeHash: string };
  challenges: ChallengeTable;
  identities: IdentityTable;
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
  secondFactors: { key: ['userId'], isBackedUp: true },
  recoveryCodes: { key: ['userId', 'codeHash'], isBackedUp: true },
  challenges: { key: ['secretHash'], isBackedUp: false, expires: true },
  identities: { key: ['issuer', 'subject'], isBackedUp: true },
  codes: { key: ['userId', 'purpose'], isBackedUp: true, expires: true },
  resets: { key: ['secretHash'], isBackedUp: true, expires: true },
  rateLimits: { key: ['key'], isBackedUp: false, expires: true },
};

export interface UserTable extends LanguagePreference {
  id: string;
  email: string;
  name: string;
  /** Empty for an account that has no password. */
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
  /** These tell of its start. They are null for a session from before that was recorded. */
  createdAt: Instant | null;
  address: string | null;
  userAgent: string | null;
}

interface SecondFactorTable {
  userId: string;
  /** What the authenticator has too. */
  sealedSecret: string;
  /** Set once a first code has shown that it has. */
  enabled: Flag;
  /** The half minute whose code was used last. None up to it works again. */
  lastStep: number;
}

/** A sign-in that waits for its second factor. */
interface ChallengeTable {
  secretHash: string;
  userId: string;
  expiresAt: Instant;
}

/** Who an account is to an issuer of single sign-on. */
interface IdentityTable {
  issuer: string;
  subject: string;
  userId: string;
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
