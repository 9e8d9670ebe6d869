import { sql } from 'kysely';
import { DAY, MINUTE } from '../../base/clock';
import type { Config } from '../../base/config';
import type { Deps } from '../../base/deps';
import type { JobKind, SliceResult } from '../../jobs/job-kind';
import { TREE_TABLES } from '../../tree/table-rules';
import { ACTIVITY_TABLES } from './tables';

/** The most rows that one statement deletes, so that other writes pass between two. */
const SLICE_ROWS = 2000;

/** The time of the oldest changes and downloads that count. Older ones may not have been pruned yet. */
export function keptSince({ changesDays }: Config, now: number): number {
  return changesDays === 0 ? 0 : now - changesDays * DAY;
}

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
  const tables = { changes: TREE_TABLES.changes, ...ACTIVITY_TABLES };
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
