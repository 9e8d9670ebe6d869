import type { Download } from '../../base/events';
import type { RulesOf } from '../../db/table-rules';

interface ActivityTables {
  downloads: DownloadTable;
}

declare module '../../db/tables' {
  interface Tables extends ActivityTables {}
}

export const ACTIVITY_TABLES: RulesOf<ActivityTables> = {
  downloads: { key: ['workspaceId', 'period', 'hash'], isBackedUp: true },
};

export const DOWNLOAD_ACTIONS = ['downloaded', 'viewed'] as const;

/** The key makes one row of all the repeats within a period, whichever servers see them. */
export interface DownloadTable extends Download {
  period: number;
  /** Of the subject, the action and the version. */
  hash: number;
}
