// Deleting files is how one makes room, and that takes writes to the database. So files, variants
// and traffic stop short of a full disk. Another program may fill it all the same, and for that a
// file of ballast is kept, which gives way to the database.
import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, type StatsFs, statfsSync } from 'node:fs';
import { rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const MAX_RESERVE = 64 * 1024 * 1024;
const BALLAST_FILE = 'reserve';

function roomOf({ bavail, blocks, bsize }: StatsFs) {
  const reserve = Math.min(MAX_RESERVE, (blocks * bsize) / 4);
  return { free: bavail * bsize, reserve, ballast: Math.floor(reserve / 4) };
}

/** Whether this much more would leave the reserve untouched. */
async function hasRoom(directory: string, bytes = 0): Promise<boolean> {
  const { free, reserve } = roomOf(await statfs(directory));
  // Some network file systems give no size at all.
  return reserve === 0 || free - bytes >= reserve;
}

/** Whether less is left for files than the reserve itself. */
export async function isNearlyFull(directory: string): Promise<boolean> {
  const { free, reserve } = roomOf(await statfs(directory));
  return free < 2 * reserve;
}

/** Fails as a full disk does. */
export async function requireRoom(directory: string, bytes = 0): Promise<void> {
  if (await hasRoom(directory, bytes)) return;
  const message = `ENOSPC: only the reserve is left on the disk of ${directory}`;
  throw Object.assign(new Error(message), { code: 'ENOSPC' });
}

/** Writes the ballast, if it is missing and there is room for it. */
export async function keepBallast(dataDir: string): Promise<void> {
  const file = join(dataDir, BALLAST_FILE);
  const { ballast } = roomOf(await statfs(dataDir));
  if (existsSync(file) || !(await hasRoom(dataDir, ballast))) return;
  // Random, since a file system may compress zeros to nothing.
  const block = randomBytes(64 * 1024);
  await writeFile(file, Array(Math.floor(ballast / block.length)).fill(block)).catch(
    async (error) => {
      await rm(file, { force: true });
      throw error;
    },
  );
}

/** Runs before each write to SQLite. Its disk is a local one, so asking takes microseconds. */
export function dropBallastIfFull(dataDir: string): void {
  const { free, ballast } = roomOf(statfsSync(dataDir));
  if (free < ballast) rmSync(join(dataDir, BALLAST_FILE), { force: true });
}
