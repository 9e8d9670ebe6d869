import { sql } from 'kysely';
import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import type { JobKind, SliceResult } from '../../jobs/job-kind';
import { keptSince } from '../../tree/change-log';
import { TREE_TABLES } from '../../tree/table-rules';
import { AUDIT_TABLES } from '../audit/tables';
import { ACTIVITY_TABLES } from './tables';

/** The most rows that one statement deletes, so that other writes pass between two. */
const SLICE_ROWS = 2000;

export const pruneActivityJob: JobKind = {
  name: 'prune-activity',
  interval: 10 * MINUTE,
  runSlice: pruneActivity,
};

async function pruneActivity({
  db,
  config,
  clock,
}: Deps<'config' | 'db' | 'clock'>): Promise<SliceResult> {
  const tables = { changes: TREE_TABLES.changes, ...ACTIVITY_TABLES, ...AUDIT_TABLES };
  let result: SliceResult = 'finished';
  for (const [name, { key }] of Object.entries(tables)) {
    const [table, columns] = [sql.table(name), sql.join(key.map(sql.ref))];
    const { numAffectedRows } = await sql`
      delete from ${table} where (${columns}) in (
        select ${columns} from ${table}
        where "workspaceId" in (select id from workspaces) and at < ${keptSince(config, clock.now())}
        limit ${SLICE_ROWS}
      )
    `.execute(db);
    if (Number(numAffectedRows) === SLICE_ROWS) result = 'unfinished';
  }
  return result;
}
