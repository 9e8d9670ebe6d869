import type { Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface SelectionTables {
  archives: ArchiveTable;
}

declare module '../../db/tables' {
  interface Tables extends SelectionTables {}
}

export const SELECTION_TABLES: RulesOf<SelectionTables> = {
  archives: { key: ['secretHash'], isBackedUp: false, expires: true },
};

/** A zip that a short-lived URL streams. */
interface ArchiveTable {
  secretHash: string;
  /** The actor and the selection, as JSON, sealed under the URL's secret. */
  request: string;
  expiresAt: Instant;
}
