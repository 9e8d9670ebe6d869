import type { Generated } from 'kysely';
import type { Instant } from '../db/columns';
import type { RulesOf } from '../db/table-rules';

interface JobTables {
  jobs: JobTable;
}

declare module '../db/tables' {
  interface Tables extends JobTables {}
}

export const JOB_TABLES: RulesOf<JobTables> = {
  jobs: { key: ['id'], isBackedUp: false },
};

export interface JobTable {
  /** The id of the row that the job works on or, for a recurring job, its kind. */
  id: string;
  kind: string;
  /** When it is next due. While it is claimed, that is when the claim lapses. */
  runAt: Instant;
  /** How many slices in a row have thrown. */
  failures: Generated<number>;
  /** A random value, set by the server that is running it. */
  claim: string | null;
  /** The earliest time that a run has been requested for, since it was last claimed. */
  rerunAt: Instant | null;
}
