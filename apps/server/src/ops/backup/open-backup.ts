import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { layoutOf } from '../../base/data-dir';
import { StartupError } from '../../base/errors';
import type { BlobStore } from '../../blobs/blob-store';
import { openDiskStore } from '../../blobs/disk-store';
import { type Databases, openDatabases } from '../../db/open';
import { hashFile, readManifest } from './manifest';

export interface Backup extends Pick<Databases, 'db' | 'traffic'> {
  blobs: BlobStore;
  startedAt: string;
  secret: string | undefined;
}

/** Opens a whole backup in today's format. Its databases are migrated in a copy, so it never changes. */
export async function withBackup<Result>(
  folder: string,
  use: (backup: Backup) => Promise<Result>,
): Promise<Result> {
  const { startedAt, files } = await readManifest(folder);
  const scratch = await mkdtemp(join(tmpdir(), 'stowage-backup-'));
  try {
    for (const [name, hash] of Object.entries(files)) {
      const file = join(folder, name);
      if (!existsSync(file) || (await hashFile(file)) !== hash) {
        throw new StartupError(`The backup is damaged: ${file} is missing or has changed.`);
      }
      // Not copyFile, which would keep a read-only mode.
      await pipeline(createReadStream(file), createWriteStream(join(scratch, name)));
    }

    const paths = layoutOf(scratch);
    const secret = files.secret && (await readFile(paths.secret, 'utf8'));
    const blobs = await openDiskStore(layoutOf(folder).blobs);
    const { db, traffic, close } = await openDatabases(paths);
    return await use({ db, traffic, blobs, startedAt, secret }).finally(close);
  } finally {
    await rm(scratch, { recursive: true });
  }
}
