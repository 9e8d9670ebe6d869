import type { Services } from '../base/deps';
import type { Report } from '../base/report';
import type { TableList } from '../db/table-rules';
import type { Db } from '../db/tables';
import type { Section } from '../http/api';
import type { Credential } from '../http/authentication';
import type { JobKind } from '../jobs/job-kind';
import type { Erased } from '../tree/erased';

/** All that a feature adds to the server. Each declares one, in its `feature.ts`. */
export interface Feature extends Section {
  /** Backup, restore, `check` and expiry follow from these. */
  tables?: TableList;
  trafficTables?: TableList;
  jobs?: readonly JobKind[];
  /** Its ways to become a user or an actor. */
  credentials?: readonly Credential[];
  /** What `stowage check` verifies of its rows. */
  checks?: readonly ((db: Db, report: Report) => Promise<void>)[];
  /** Removes what it keeps of an erased customer, in short writes. It may be run again. */
  erase?(deps: Services, erased: Erased): Promise<void>;
  /** Brings what it has stored under the present `SECRET`. It runs at each start, before serving. */
  rekey?(deps: Services): Promise<void>;
  /** Starts what runs on every server, even one that only delivers. Returns a function that stops it. */
  start?(deps: Services): () => Promise<void>;
}
