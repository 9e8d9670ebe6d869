import type { Generated, Selectable } from 'kysely';
import type { Flag, Instant } from '../db/columns';

export type Workspace = Selectable<WorkspaceTable>;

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
  /** The folder that the bound domain serves as `/`. Once that is deleted, the domain serves nothing. */
  siteRootId: string | null;
  /** The release that was served before this one. Pages that are still open need its assets. */
  siteFallbackId: string | null;
  /** The highest number that a release has ever had. */
  lastRelease: Generated<number>;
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
export interface FormerPathTable {
  pathKey: string;
  /** Null once the workspace has been deleted. */
  workspaceId: string | null;
}
