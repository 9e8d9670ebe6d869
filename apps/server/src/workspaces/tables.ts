import type { Role } from '@stowage/api-client/rules';
import type { Generated } from 'kysely';
import type { Flag, Instant } from '../db/columns';

export interface WorkspaceTables {
  workspaces: WorkspaceTable;
  formerPaths: FormerPathTable;
  members: MemberTable;
  invitations: InvitationTable;
  apiKeys: ApiKeyTable;
  uploadKeys: UploadKeyTable;
}

export interface WorkspaceTable {
  id: string;
  name: string;
  path: string;
  /** `path` with its case folded. */
  pathKey: string;
  logo: string | null;
  maxStorage: number;
  maxMemory: number;
  cacheAlgorithm: Generated<'LRU' | 'LFU'>;
  cacheSeconds: Generated<number>;
  browserCacheSeconds: Generated<number>;
  boundDomain: string | null;
  /** A domain that awaits proof. It serves nothing, and other workspaces may claim it too. */
  claimedDomain: string | null;
  /** Comma-separated. */
  allowedDomains: Generated<string>;
  secure: Generated<Flag>;
  devMode: Generated<Flag>;
  optimizeOnFly: Generated<Flag>;
  optimizeOnUpload: Generated<Flag>;
  minify: Generated<Flag>;
  keepVersions: Generated<Flag>;
  /** Lets an unsigned URL give out where a photo was taken. */
  keepLocation: Generated<Flag>;
  /** Counts changes to the settings. */
  revision: Generated<number>;
  /** Counts writes to the file tree. */
  lastWrite: Generated<number>;
  /** Up to this write, cursors and undo ids were handed out as plain numbers. */
  lastPlainWrite: number | null;
  createdAt: Instant;
}

/** A path that a workspace has had. URLs under it are still in use, so no other may take it. */
interface FormerPathTable {
  pathKey: string;
  /** Null once the workspace has been deleted. */
  workspaceId: string | null;
}

interface MemberTable {
  workspaceId: string;
  userId: string;
  role: Role;
  joinedAt: Instant;
}

interface InvitationTable {
  id: string;
  workspaceId: string;
  email: string;
  tokenHash: string;
  /** An actor's subject. */
  inviterId: string;
  inviterName: string;
  /** The API key that sent it, or that minted the token that did. */
  apiKeyId: string | null;
  seen: Flag;
  createdAt: Instant;
  expiresAt: Instant;
}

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
