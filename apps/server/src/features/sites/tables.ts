import type { Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

/** A folder that a deploy has made. The row goes with the folder. */
export interface ReleaseTable {
  folderId: string;
  workspaceId: string;
  number: number;
  createdBy: string;
  createdAt: Instant;
  /** Null while its files arrive, and for ever if its deploy was killed. */
  publishedAt: Instant | null;
  /** The site's root until it was published, which is where a rollback from it leads. */
  replacedId: string | null;
}

interface SiteTables {
  releases: ReleaseTable;
}

declare module '../../db/tables' {
  interface Tables extends SiteTables {}
}

export const SITE_TABLES: RulesOf<SiteTables> = {
  releases: { key: ['folderId'], isBackedUp: true },
};
