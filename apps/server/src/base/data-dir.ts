import { existsSync } from 'node:fs';
import { access, constants, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { replaceFile } from './durable-files';
import { StartupError } from './errors';
import { randomSecret } from './secrets';

/** A backup is laid out like a data folder. This file tells them apart. */
export const BACKUP_MANIFEST = 'backup.json';

/** Where each thing lives in a data folder. */
export function layoutOf(dataDir: string) {
  return {
    database: join(dataDir, 'stowage.sqlite'),
    traffic: join(dataDir, 'traffic.sqlite'),
    lock: join(dataDir, 'lock'),
    blobs: join(dataDir, 'blobs'),
    outbox: join(dataDir, 'outbox'),
    secret: join(dataDir, 'secret'),
  };
}

/** Makes sure that the data folder can be written, and says where each thing lives in it. */
export async function openDataDir(dataDir: string) {
  if (existsSync(join(dataDir, BACKUP_MANIFEST))) {
    throw new StartupError(
      `DATA_DIR ${dataDir} is a backup. Restore it into a new folder: see stowage restore --help.`,
    );
  }
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw new StartupError(`DATA_DIR cannot be written: ${(error as Error).message}`);
  }
  return layoutOf(dataDir);
}

/** Reads the secret kept in a file, making one on the first start. */
export async function loadSecret(file: string): Promise<string> {
  if (!existsSync(file)) await replaceFile(file, randomSecret());
  const secret = (await readFile(file, 'utf8')).trim();
  if (!secret) throw new StartupError(`${file} is empty. Delete it to have a new secret made.`);
  return secret;
}
