import { createHash, type Hash } from 'node:crypto';
import { createReadStream, readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { LocalFile } from './local-tree';
import { isLocalFault, type Run } from './run';

/** A file of up to this size is always read, since that costs little more than asking its date. */
export const ALWAYS_READ = 1024 * 1024;

/** How long reading may keep the event loop, in milliseconds. */
const TIME_SLICE = 20;

let pausedAt = 0;

export async function hashFile(file: { location: string; size: number }): Promise<Hash> {
  const hash = createHash('sha256');
  if (file.size > ALWAYS_READ) {
    const chunks = createReadStream(file.location, { highWaterMark: ALWAYS_READ });
    for await (const chunk of chunks) hash.update(chunk);
    return hash;
  }
  if (performance.now() - pausedAt > TIME_SLICE) {
    await setImmediate();
    pausedAt = performance.now();
  }
  // Through the thread pool, a small file takes several times as long.
  return hash.update(readFileSync(file.location));
}

export const etagOf = (hash: Hash): string => hash.digest('hex').slice(0, 32);

/** Undefined for a file that can't be read. Copying it then tells why. */
export async function etagOfFile(file: LocalFile): Promise<string | undefined> {
  try {
    return etagOf(await hashFile(file));
  } catch (error) {
    if (!isLocalFault(error)) throw error;
  }
}

interface Stored {
  size: number;
  etag: string | null;
  modifiedAt: Date | null;
}

export const hasSameDate = (local: LocalFile, stored: Stored): boolean =>
  local.modifiedAt.getTime() === stored.modifiedAt?.getTime();

export async function hasSameBytes({ options }: Run, local: LocalFile, stored: Stored) {
  options.signal?.throwIfAborted();
  if (local.size !== stored.size) return false;
  if (local.size > ALWAYS_READ && !options.checksum && hasSameDate(local, stored)) return true;
  return (await etagOfFile(local)) === stored.etag;
}
