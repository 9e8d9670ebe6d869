import type { Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface KeyTables {
  apiKeys: ApiKeyTable;
  uploadKeys: UploadKeyTable;
  tokenTerms: TokenTermsTable;
  subjectNames: SubjectNameTable;
  revocations: RevocationTable;
}

declare module '../../db/tables' {
  interface Tables extends KeyTables {}
}

export const KEY_TABLES: RulesOf<KeyTables> = {
  apiKeys: { key: ['id'], isBackedUp: true },
  uploadKeys: { key: ['workspaceId', 'id'], isBackedUp: true },
  tokenTerms: { key: ['workspaceId', 'hash'], isBackedUp: true, expires: true },
  subjectNames: { key: ['workspaceId', 'subject'], isBackedUp: true },
  revocations: { key: ['workspaceId', 'target'], isBackedUp: true, expires: true },
};

export interface ApiKeyTable {
  id: string;
  workspaceId: string;
  name: string;
  secretHash: string;
  /** Comma-separated. */
  permissions: string;
  /** A user's id. Null for a key from before makers were recorded. */
  createdBy: string | null;
  lastUsedAt: Instant | null;
  /** Not `expiresAt`, by which rows are deleted: an expired key stays listed until it is revoked. */
  validUntil: Instant | null;
  createdAt: Instant;
}

export interface UploadKeyTable {
  workspaceId: string;
  /** Unique within its workspace. */
  id: number;
  name: string;
  /** Not hashed, since the settings page shows it. */
  key: string;
  /** Where its folder was when last seen. It is shown once that folder is gone for good. */
  path: string;
  /** The folder that it follows: its own or, until that exists, the nearest one above. */
  folderId: string;
  /** The rest of the way from there. */
  subpath: string;
  /** Comma-separated extensions. Null allows any. */
  allowed: string | null;
  allowedActions: string;
  used: number;
}

/** The grants and metadata of all the tokens that carry one reference. It outlasts them. */
interface TokenTermsTable {
  workspaceId: string;
  /** Of the reference. */
  hash: string;
  /** JSON, sealed under the reference. */
  sealed: string;
  expiresAt: Instant;
}

/** The `name` of the last token that was minted for a subject. */
interface SubjectNameTable {
  workspaceId: string;
  subject: string;
  name: string;
  /** That token's root. The name is erased with it. */
  rootId: string;
}

/** Ends the tokens minted before it, and is kept until the last of them has expired. */
interface RevocationTable {
  workspaceId: string;
  /** `subject:` or `root:`, and then which. */
  target: string;
  /** Grows with each revocation in the workspace. */
  at: number;
  expiresAt: Instant;
}
