import { ALL_TABLES, ALL_TRAFFIC_TABLES } from '../../app/features';
import type { Stores } from '../../app/stores';
import { replaceFile } from '../../base/durable-files';
import { StartupError } from '../../base/errors';
import type { Report } from '../../base/report';
import type { Db, TrafficTables } from '../../db/tables';
import { type CopyOptions, copyBlobs } from './copy-blobs';
import { copyRows } from './copy-rows';
import type { Backup } from './open-backup';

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
    for (const table of Object.keys(ALL_TRAFFIC_TABLES) as (keyof TrafficTables)[]) {
      await traffic.deleteFrom(table).execute();
    }
    await copyRows(backup.traffic, traffic, ALL_TRAFFIC_TABLES, {
      task: 'Copying traffic',
      progress,
    });
  });
  await target.db.transaction().execute(async (db) => {
    await requireEmpty(db);
    await copyRows(backup.db, db, ALL_TABLES, { task: 'Copying records', progress });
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
