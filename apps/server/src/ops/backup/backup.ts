import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ALL_TABLES, ALL_TRAFFIC_TABLES } from '../../app/features';
import type { Stores } from '../../app/stores';
import type { Clock } from '../../base/clock';
import { layoutOf, loadSecret } from '../../base/data-dir';
import { replaceFile, syncDirectory } from '../../base/durable-files';
import { codeOf, StartupError } from '../../base/errors';
import type { Report } from '../../base/report';
import { linkBlob, openDiskStore } from '../../blobs/disk-store';
import { visitBlobsInUse } from '../../blobs/in-use';
import { withoutSweeping } from '../../blobs/sweep';
import { openDatabases } from '../../db/open';
import type { Db } from '../../db/tables';
import { type CopyOptions, copyBlobs } from './copy-blobs';
import { copyRows } from './copy-rows';
import { hashFile, readManifest, writeManifest } from './manifest';

export interface BackupOptions extends CopyOptions {
  /** An earlier backup on the same disk, whose blobs are shared by hard links. */
  reuse?: string;
  /** Set when the secret is a setting. It is then the operator's to keep. */
  omitSecret?: boolean;
}

/**
 * Writes the stores as they are at one moment into an empty folder, while writes go on. Whatever
 * the back ends, a backup is two SQLite files and blobs on disk, so migrations apply to it too.
 */
export async function backUp(
  source: Stores & { clock: Clock },
  folder: string,
  report: Report,
  options: BackupOptions = {},
): Promise<void> {
  if (options.reuse) await readManifest(options.reuse);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0) {
    throw new StartupError(`${folder} is not empty. Name a new folder for each backup.`);
  }

  const startedAt = new Date(source.clock.now()).toISOString();
  const paths = layoutOf(folder);
  try {
    await writeManifest(folder, { startedAt, files: null });
    await withoutSweeping(source, () => copyStores(source, folder, report, options));
    if (!options.omitSecret && existsSync(source.paths.secret)) {
      await replaceFile(paths.secret, await loadSecret(source.paths.secret));
    }

    const files: Record<string, string> = {};
    for (const file of [paths.database, paths.traffic, paths.secret].filter(existsSync)) {
      files[basename(file)] = await hashFile(file);
    }
    await syncDirectory(dirname(folder));
    await writeManifest(folder, { startedAt, files });
  } catch (error) {
    // It may have filled a disk that the server shares.
    for (const name of await readdir(folder)) await rm(join(folder, name), { recursive: true });
    throw error;
  }
}

async function copyStores(source: Stores, folder: string, report: Report, options: BackupOptions) {
  const { progress } = report;
  const paths = layoutOf(folder);
  const blobs = await openDiskStore(paths.blobs);
  const copy = await openDatabases(paths);
  try {
    await copy.db
      .transaction()
      .execute((db) => copyRows(source.db, db, ALL_TABLES, { task: 'Copying records', progress }));
    await copy.traffic.transaction().execute((traffic) =>
      copyRows(source.traffic, traffic, ALL_TRAFFIC_TABLES, {
        task: 'Copying traffic',
        progress,
      }),
    );
    // The copy says which blobs, so that the snapshot need not stay open for hours.
    if (options.reuse) await linkBlobs(copy.db, options.reuse, folder, report);
    await copyBlobs(copy.db, { from: source.blobs, to: blobs }, report, options);
  } finally {
    await copy.close();
  }
}

function linkBlobs(db: Db, earlier: string, folder: string, { progress }: Report): Promise<void> {
  return visitBlobsInUse(
    db,
    ALL_TABLES,
    { task: 'Linking contents', progress },
    async (blob, count) => {
      await linkBlob(layoutOf(earlier).blobs, layoutOf(folder).blobs, blob.blobId).catch(
        (error) => {
          if (codeOf(error) === 'ENOENT') return;
          throw new StartupError(
            `--reuse needs both backups on one disk with hard links: ${error.message}`,
          );
        },
      );
      count(blob.size);
    },
  );
}
