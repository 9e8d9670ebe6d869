import type { BlobStore } from './blobs/blob-store';
import { openDiskStore } from './blobs/disk-store';
import type { Settings } from './config';
import { openDataDir } from './data-dir';
import { type Databases, type OpenOptions, openDatabases, openPostgres } from './db/open';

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

async function openBlobs({ s3, maxFileSize }: Settings, directory: string): Promise<BlobStore> {
  if (!s3) return openDiskStore(directory);
  // Imported here, so that a server with its files on disk never loads the SDK.
  const { openS3Store } = await import('./blobs/s3-store');
  return openS3Store(s3, maxFileSize);
}
