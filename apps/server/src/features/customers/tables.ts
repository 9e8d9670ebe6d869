import type { Generated } from 'kysely';
import type { Flag, Instant } from '../../db/columns';
import type { RulesOf } from '../../db/table-rules';

interface CustomerTables {
  erasures: ErasureTable;
}

declare module '../../db/tables' {
  interface Tables extends CustomerTables {}
}

export const CUSTOMER_TABLES: RulesOf<CustomerTables> = {
  erasures: { key: ['id'], isBackedUp: true, expires: true },
};

export interface ErasureTable {
  /** Its job's too, and that of the folder that holds what is left to delete. */
  id: string;
  /** No foreign key, since the work must be finished even if the workspace is deleted. */
  workspaceId: string;
  /** The `LastPlace` of each erased folder, as JSON. Null once their traces are gone. */
  places: string | null;
  /** The versions and folders to delete. */
  total: number;
  at: Instant;
  isDone: Generated<Flag>;
  /** Set once it is done. */
  expiresAt: Instant | null;
}
