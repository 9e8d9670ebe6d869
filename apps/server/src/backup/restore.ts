import type { Report } from '../check/check';
import type { Db } from '../db/tables';
import { replaceFile } from '../durable-files';
import { StartupError } from '../errors';
import type { Stores } from '../stores';
import type { TrafficTables } from '../traffic/tables';
import { type CopyOptions, copyBlobs } from './copy-blobs';
import { copyRows } from './copy-rows';
import type { Backup } from './open-backup';
import { MAIN_PLAN, TRAFFIC_PLAN } from './tables';

/**
 * Fills empty stores of any kind from a backup. The accounts and the file tree come last, in one
 * transaction, so a restore that is cut off leaves a server with no data, and can be run again.
 */
export async function restore(
  backup: Backup,
  target: Stores,
  report: Report,
  options: CopyOptions = {},
): Promise<void> {
  const { progress } = report;
  await requireEmpty(target.db);
  await copyBlobs(backup.db, { from: backup.blobs, to: target.blobs }, report, options);

  // Once more, since that may have taken hours.
  await requireEmpty(target.db);
  if (backup.secret) await replaceFile(target.paths.secret, backup.secret);
  await target.traffic.transaction().execute(async (traffic) => {
    // With no workspace to belong to, these rows are from a restore that was cut off.
    for (const table of Object.keys(TRAFFIC_PLAN) as (keyof TrafficTables)[]) {
      await traffic.deleteFrom(table).execute();
    }
    await copyRows(backup.traffic, traffic, TRAFFIC_PLAN, { task: 'Copying traffic', progress });
  });
  await target.db.transaction().execute(async (db) => {
    await requireEmpty(db);
    await copyRows(backup.db, db, MAIN_PLAN, { task: 'Copying records', progress });
  });
}

/** Everything else belongs to an account. */
async function requireEmpty(db: Db): Promise<void> {
  if (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) {
    throw new StartupError(
      'There are accounts here already, and a restore overwrites nothing. Set DATA_DIR, or DATABASE_URL, to an empty place.',
    );
  }
}
