import type { Status } from '@stowage/api-client/rules';
import type { Generated } from 'kysely';
import type { Flag, Instant } from '../db/columns';
import type { FormerPathTable, WorkspaceTable } from './workspace';

export interface TreeTables {
  workspaces: WorkspaceTable;
  formerPaths: FormerPathTable;
  nodes: NodeTable;
  terms: TermTable;
  versions: VersionTable;
  changes: ChangeTable;
  reservations: ReservationTable;
}

declare module '../db/tables' {
  interface Tables extends TreeTables {}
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
  /** The write that last made, trashed or restored it, or moved it to its folder. */
  arrivedIn: Generated<number>;
  /** Set on a folder once a token has had it as its root. Its traffic is kept apart from then on. */
  isRoot: Generated<Flag>;
  /** Set on a folder that minting a token made. While it is empty, a restore may take its place. */
  isPlaceholder: Generated<Flag>;
  /** For a file that began as one version of another: the id of the first file in that line. */
  originId: string | null;
  /** The highest number that a version of this file has ever had. */
  lastNumber: Generated<number>;
  locked: Generated<Flag>;
  /** A file is locked until then. It is cleared soon after, so queries must still compare it. */
  retainUntil: Instant | null;
  /** As JSON, or null for none. annotations.ts keeps `terms` in step with these two. */
  tags: string | null;
  metadata: string | null;
  /** A folder's `sortKey` and `searchKey` are made from this, where it has one. */
  label: string | null;
  /** An entry's `expiresAt`: when a file is deleted for good, unless it is locked. */
  purgeAt: Instant | null;

  // The rest is derived, and tallies.ts keeps it true.

  /** A file's newest version outside the trash. */
  newestId: string | null;
  /** The subject that wrote every version of a file, if one did. */
  writer: string | null;
  /** What a listing shows: that version's size, or a folder's `bytes`. */
  size: Generated<number>;
  /** All versions at or below this node, outside the trash and in it. */
  bytes: Generated<number>;
  trashBytes: Generated<number>;
  /** Trashed versions and folders at or below this node. */
  trashCount: Generated<number>;
  /** For a folder: the versions and folders below it, outside the trash and in it. */
  entryCount: Generated<number>;
  /** The nodes at or below this one that are `locked` or have a `retainUntil`. */
  lockCount: Generated<number>;
  /** A folder's own children outside the trash, and their versions. A file counts its versions. */
  folderCount: Generated<number>;
  fileCount: Generated<number>;
  versionCount: Generated<number>;
}

/** A tag, or a key with its value, that a node has. It is what a filter looks up. */
export interface TermTable {
  term: string;
  nodeId: string;
}

export interface VersionTable {
  id: string;
  fileId: string;
  number: number;
  blobId: string;
  size: number;
  etag: string;
  createdBy: string;
  /** Whoever has replaced its bytes last, if anyone has. */
  updatedBy: string | null;
  updatedAt: Instant;
  /** The file's own date, where its uploader gave one. */
  modifiedAt: Instant | null;
  /** In pixels, upright. 0 if it is no image that can be read, and null until it has been measured. */
  width: Generated<number | null>;
  height: Generated<number | null>;
  /** It never goes back from `available`, since URLs have been signed for that. */
  status: Generated<Status>;
  /** What its reviewer said. */
  reason: string | null;
  /** The write that last made, trashed or restored it, or moved it to its file. */
  arrivedIn: Generated<number>;
  /** 0, or the write that trashed it. */
  batch: Generated<number>;
  /**
   * Its file's folder and sort key, while it is outside the trash and is not the newest. They let an
   * index order a folder's older versions, and cost nothing for a file that has none.
   */
  listedIn: string | null;
  sortKey: string | null;
}

export const CHANGE_ACTIONS = [
  'created',
  'updated',
  'moved',
  'trashed',
  'restored',
  'purged',
  'access_changed',
  'locked',
  'unlocked',
  'annotated',
  'approved',
  'rejected',
] as const;

export interface ChangeTable {
  workspaceId: string;
  /** The write, and the change's place within it. */
  write: number;
  position: number;
  subject: string;
  action: (typeof CHANGE_ACTIONS)[number];
  kind: NodeTable['kind'];
  uuid: string;
  /** From the top of the workspace. */
  path: string;
  /** The ids along that path at the time, joined by slashes. They decide who may see it. */
  trail: string;
  fromPath: string | null;
  fromTrail: string | null;
  /** What was set on the entry itself at the time, or before a move. Null in rows from before this was recorded. */
  access: NodeTable['access'] | null;
  at: Instant;
}

/** Room that is set aside for bytes still to come. It counts against the quota until it ends. */
export interface ReservationTable {
  id: string;
  workspaceId: string;
  rootId: string;
  size: number;
  expiresAt: Instant;
}
