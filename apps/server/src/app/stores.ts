import type { Settings } from '../base/config';
import { openDataDir } from '../base/data-dir';
import type { BlobStore } from '../blobs/blob-store';
import { openDiskStore } from '../blobs/disk-store';
import { type Databases, type OpenOptions, openDatabases, openPostgres } from '../db/open';

/** All that the server keeps. */
export interface Stores extends Databases {
  blobs: BlobStore;
  paths: Awaited<ReturnType<typeof openDataDir>>;
}

/** Opens the stores that the settings name, creating them or bringing them up to date. */
export async function openStores(settings: Settings, options?: OpenOptions): Promise<Stores> {
  const { dataDir, databaseUrl, databasePool } = settings;
  const paths = await openDataDir(dataDir);
  const databases = await (databaseUrl
    ? openPostgres(databaseUrl, databasePool, options)
    : openDatabases(paths, options));
  try {
    return { ...databases, blobs: await openBlobs(settings, paths.blobs), paths };
  } catch (error) {
    await databases.close();
    throw error;
  }
}

/** The same, for a server or a restore, neither of which can share SQLite with another. */
export async function claimStores(settings: Settings): Promise<Stores> {
  if (settings.databaseUrl) return openStores(settings);
  await openDataDir(settings.dataDir);
  // Imported here, so that a server on PostgreSQL never loads SQLite.
  const unlock = (await import('../db/server-lock')).lockDataDir(settings.dataDir);
  try {
    const stores = await openStores(settings);
    return { ...stores, close: () => stores.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

async function openBlobs({ s3, maxFileSize }: Settings, directory: string): Promise<BlobStore> {
  if (!s3) return openDiskStore(directory);
  // Imported here, so that a server with its files on disk never loads the SDK.
  const { openS3Store } = await import('../blobs/s3-store');
  return openS3Store(s3, maxFileSize);
}
