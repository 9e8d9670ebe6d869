import { sweepJob } from '../blobs/sweep';
import { BLOB_TABLES } from '../blobs/tables';
import type { TableList } from '../db/table-rules';
import { accounts } from '../features/accounts/feature';
import { activity } from '../features/activity/feature';
import { annotations } from '../features/annotations/feature';
import { audit } from '../features/audit/feature';
import { caches } from '../features/caches/feature';
import { customers } from '../features/customers/feature';
import { discovery } from '../features/discovery/feature';
import type { Feature } from '../features/feature';
import { files } from '../features/files/feature';
import { keys } from '../features/keys/feature';
import { locks } from '../features/locks/feature';
import { members } from '../features/members/feature';
import { review } from '../features/review/feature';
import { selections } from '../features/selections/feature';
import { shares } from '../features/shares/feature';
import { sites } from '../features/sites/feature';
import { sso } from '../features/sso/feature';
import { traffic } from '../features/traffic/feature';
import { uploads } from '../features/uploads/feature';
import { webhooks } from '../features/webhooks/feature';
import { workspaces } from '../features/workspaces/feature';
import { HTTP_TABLES } from '../http/tables';
import { expiryJob } from '../jobs/expiry';
import { JOB_TABLES } from '../jobs/tables';
import { sendMailJob } from '../mail/send-job';
import { MAIL_TABLES } from '../mail/tables';
import { TREE_TABLES } from '../tree/table-rules';

/** What the layers below the features bring. */
const core: Feature = {
  tables: { ...JOB_TABLES, ...BLOB_TABLES, ...MAIL_TABLES, ...HTTP_TABLES, ...TREE_TABLES },
  jobs: [sweepJob, sendMailJob],
};

/** Tables are restored in this order, so a feature follows those whose rows its own refer to. */
export const FEATURES: readonly Feature[] = [
  core,
  discovery,
  accounts,
  sso,
  workspaces,
  members,
  keys,
  files,
  annotations,
  locks,
  review,
  activity,
  audit,
  uploads,
  selections,
  shares,
  sites,
  caches,
  traffic,
  customers,
  webhooks,
];

export const ALL_TABLES: TableList = Object.assign({}, ...FEATURES.map(({ tables }) => tables));

export const ALL_TRAFFIC_TABLES: TableList = Object.assign(
  {},
  ...FEATURES.map(({ trafficTables }) => trafficTables),
);

export const ALL_JOBS = [...FEATURES.flatMap(({ jobs = [] }) => jobs), expiryJob(ALL_TABLES)];
