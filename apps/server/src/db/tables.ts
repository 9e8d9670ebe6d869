import type { Role } from '@stowage/api-client/rules';
import type { Generated, Kysely } from 'kysely';

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** Milliseconds since the Unix epoch. */
type Instant = number;

export interface Tables {
  users: UserTable;
  sessions: SessionTable;
  codes: CodeTable;
  resets: ResetTable;
  rateLimits: RateLimitTable;
  mails: MailTable;
  pictures: PictureTable;
  workspaces: WorkspaceTable;
  members: MemberTable;
  invitations: InvitationTable;
  apiKeys: ApiKeyTable;
  uploadKeys: UploadKeyTable;
  nodes: NodeTable;
  versions: VersionTable;
  changes: ChangeTable;
  uploads: UploadTable;
  uploadParts: UploadPartTable;
  archives: ArchiveTable;
  looseBlobs: LooseBlobTable;
  backups: BackupTable;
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

/** A mail that has not been sent yet. */
export interface MailTable {
  id: string;
  to: string;
  subject: string;
  text: string;
  html: string;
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

interface RateLimitTable {
  key: string;
  count: number;
  expiresAt: Instant;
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
  /** Comma-separated. */
  allowedDomains: Generated<string>;
  secure: Generated<Flag>;
  devMode: Generated<Flag>;
  optimizeOnFly: Generated<Flag>;
  optimizeOnUpload: Generated<Flag>;
  minify: Generated<Flag>;
  keepVersions: Generated<Flag>;
  /** Counts changes to the settings. */
  revision: Generated<number>;
  /** Counts writes to the file tree. */
  lastWrite: Generated<number>;
  createdAt: Instant;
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
  seen: Flag;
  createdAt: Instant;
  expiresAt: Instant;
}

export interface UploadKeyTable {
  workspaceId: string;
  /** Unique within its workspace. */
  id: number;
  name: string;
  /** Not hashed, since the settings page shows it. */
  key: string;
  path: string;
  /** Comma-separated extensions. Null allows any. */
  allowed: string | null;
  allowedActions: string;
  used: number;
}

export interface ApiKeyTable {
  id: string;
  workspaceId: string;
  name: string;
  secretHash: string;
  /** Comma-separated. */
  permissions: string;
  createdAt: Instant;
}

/** A folder or a file. Its path is not stored: it follows from its ancestors' names. */
export interface NodeTable {
  id: string;
  parentId: string | null;
  kind: 'folder' | 'file';
  name: string;
  sortKey: string;
  searchKey: string;
  access: 'public' | 'private' | 'inherit';
  createdBy: string;
  updatedAt: Instant;
  /** 0, or the write that trashed it. A file is in the trash when all its versions are. */
  batch: Generated<number>;
  /** Set on a folder once a token has had it as its root. Its traffic is kept apart from then on. */
  isRoot: Generated<Flag>;
  /** For a file that began as one version of another: the id of the first file in that line. */
  originId: string | null;
  /** The highest number that a version of this file has ever had. */
  lastNumber: Generated<number>;

  // The rest is derived, and files/tallies.ts keeps it true.

  /** A file's newest version outside the trash. */
  newestId: string | null;
  /** What a listing shows: that version's size, or a folder's `bytes`. */
  size: Generated<number>;
  /** All versions at or below this node, outside the trash and in it. */
  bytes: Generated<number>;
  trashBytes: Generated<number>;
  /** Trashed versions and folders at or below this node. */
  trashCount: Generated<number>;
  /** A folder's own children outside the trash, and their versions. A file counts its versions. */
  folderCount: Generated<number>;
  fileCount: Generated<number>;
  versionCount: Generated<number>;
}

export interface VersionTable {
  id: string;
  fileId: string;
  number: number;
  blobId: string;
  size: number;
  etag: string;
  createdBy: string;
  updatedAt: Instant;
  /** 0, or the write that trashed it. */
  batch: Generated<number>;
  /**
   * Its file's folder and sort key, while it is outside the trash and is not the newest. They let an
   * index order a folder's older versions, and cost nothing for a file that has none.
   */
  listedIn: string | null;
  sortKey: string | null;
}

export interface ChangeTable {
  workspaceId: string;
  /** The write, and the change's place within it. */
  write: number;
  position: number;
  subject: string;
  action: 'created' | 'updated' | 'moved' | 'trashed' | 'restored' | 'purged' | 'access_changed';
  kind: NodeTable['kind'];
  uuid: string;
  /** From the top of the workspace. */
  path: string;
  /** The ids along that path at the time, joined by slashes. They decide who may see it. */
  trail: string;
  fromPath: string | null;
  fromTrail: string | null;
  at: Instant;
  expiresAt: Instant;
}

/** A resumable upload. Until it is finished, its size is reserved from the quota. */
export interface UploadTable {
  id: string;
  workspaceId: string;
  /** With the subject, whose upload it is. */
  rootId: string;
  subject: string;
  /** The client's metadata, as JSON. */
  metadata: string;
  size: number;
  received: number;
  /** Whether its destination was private when it began. */
  wasPrivate: Flag;
  /** Set by the commit, which is also when `received` reaches `size`. */
  versionId: string | null;
  expiresAt: Instant;
}

/** What one request brought. Its blob stays pending, so the sweeper has it if the upload is abandoned. */
interface UploadPartTable {
  uploadId: string;
  start: number;
  blobId: string;
}

/** A zip that a short-lived URL streams. */
interface ArchiveTable {
  secretHash: string;
  /** The actor and the selection, as JSON. */
  request: string;
  expiresAt: Instant;
}

/** A blob that nothing refers to. The sweeper removes these, and no others. */
interface LooseBlobTable {
  id: string;
  state: 'pending' | 'released';
  sweepAt: Instant;
}

/** A backup under way. The sweeper removes nothing while one has not expired. */
interface BackupTable {
  id: string;
  expiresAt: Instant;
}
