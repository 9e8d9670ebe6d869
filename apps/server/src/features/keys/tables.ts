import type { Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface KeyTables {
  apiKeys: ApiKeyTable;
  uploadKeys: UploadKeyTable;
  grantSets: GrantSetTable;
}

declare module '../../db/tables' {
  interface Tables extends KeyTables {}
}

export const KEY_TABLES: RulesOf<KeyTables> = {
  apiKeys: { key: ['id'], isBackedUp: true },
  uploadKeys: { key: ['workspaceId', 'id'], isBackedUp: true },
  grantSets: { key: ['workspaceId', 'hash'], isBackedUp: true, expires: true },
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

/** The grants of all the tokens that carry its hash. It outlasts them. */
interface GrantSetTable {
  workspaceId: string;
  hash: string;
  /** A `GrantSet`, as JSON. */
  content: string;
  expiresAt: Instant;
}
