import { existsSync } from 'node:fs';
import { access, constants, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from './errors';
import { randomSecret } from './secrets';

/** Makes sure that the data folder can be written, and says where each thing lives in it. */
export async function openDataDir(dataDir: string) {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw new StartupError(`DATA_DIR cannot be written: ${(error as Error).message}`);
  }
  return {
    database: join(dataDir, 'stowage.sqlite'),
    traffic: join(dataDir, 'traffic.sqlite'),
    blobs: join(dataDir, 'blobs'),
    outbox: join(dataDir, 'outbox'),
    secret: join(dataDir, 'secret'),
  };
}

/** Reads the secret kept in a file, making one on the first start. */
export async function loadSecret(file: string): Promise<string> {
  if (!existsSync(file)) await writeFile(file, randomSecret(), { mode: 0o600, flush: true });
  const secret = (await readFile(file, 'utf8')).trim();
  if (!secret) throw new StartupError(`${file} is empty. Delete it to have a new secret made.`);
  return secret;
}
