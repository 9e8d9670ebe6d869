import type { Workspace } from '../tree/workspace';
import type { CachePolicy } from './cache/memory-cache';

/** What delivery reads of a workspace. */
export type DeliverySettings = CachePolicy &
  Pick<
    Workspace,
    | 'browserCacheSeconds'
    | 'boundDomain'
    | 'allowedDomains'
    | 'secure'
    | 'optimizeOnFly'
    | 'minify'
    | 'keepLocation'
  >;

/** Stored bytes, and all that decides how they are served. */
export interface Source {
  workspace: DeliverySettings;
  uuid: string;
  name: string;
  contentType: string;
  blobId: string;
  size: number;
  etag: string;
  updatedAt: number;
  /** The last change to any of the workspace's files, which may have put this one at its path. */
  unchangedSince: number;
  /** Other bytes were written at its path within the same second, and so have the same date. */
  sharesDate: boolean;
  isPrivate: boolean;
  /** A page under `siteRoot`. Browsers must ask for it each time, so that a release shows at once. */
  isSitePage?: boolean;
}
