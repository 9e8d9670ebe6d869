import type { Generated } from 'kysely';
import type { Flag, Instant } from '../db/columns';

export interface AccountTables {
  users: UserTable;
  sessions: SessionTable;
  codes: CodeTable;
  resets: ResetTable;
  rateLimits: RateLimitTable;
  mails: MailTable;
  pictures: PictureTable;
}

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

/** A mail that has not been sent. It is deleted with the code or the invitation that it carries. */
export interface MailTable {
  id: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  codeId: string | null;
  invitationId: string | null;
  state: Generated<'sending' | 'delayed' | 'failed'>;
  attempts: Generated<number>;
  sendAt: Instant;
  expiresAt: Instant;
}

export interface PictureTable {
  /** Its blob's id too. */
  id: string;
  kind: 'avatars' | 'logos';
  size: number;
  etag: string;
  updatedAt: Instant;
}
