import type { BlobStore } from './blobs/blob-store';
import { openDiskStore } from './blobs/disk-store';
import type { Settings } from './config';
import { openDataDir } from './data-dir';
import { type Databases, openDatabases } from './db/open';

/** All that the server keeps. */
export interface Stores extends Databases {
  blobs: BlobStore;
  paths: Awaited<ReturnType<typeof openDataDir>>;
}

/** Opens the stores that the settings name, creating them or bringing them up to date. */
export async function openStores(settings: Settings): Promise<Stores> {
  const paths = await openDataDir(settings.dataDir);
  const blobs = await openDiskStore(paths.blobs);
  return { ...(await openDatabases(paths)), blobs, paths };
}
