import { createHash, type Hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { LocalFile } from './local-tree';
import { isLocalFault, type Run } from './run';

/** A file of up to this size is always read, since that costs little more than asking its date. */
export const ALWAYS_READ = 1024 * 1024;

/** How long reading may keep the event loop, in milliseconds. */
const TIME_SLICE = 20;

let pausedAt = 0;

/** Hashes the first `size` bytes of an open file, which stays open. */
export async function hashStart(handle: FileHandle, size: number): Promise<Hash> {
  const hash = createHash('sha256');
  if (size === 0) return hash;
  const range = { start: 0, end: size - 1, highWaterMark: ALWAYS_READ, autoClose: false };
  for await (const chunk of handle.createReadStream(range)) hash.update(chunk);
  return hash;
}

export async function hashFile(file: { location: string; size: number }): Promise<Hash> {
  if (file.size > ALWAYS_READ) {
    const handle = await open(file.location);
    // To its end, since it may have grown.
    return hashStart(handle, Number.POSITIVE_INFINITY).finally(() => handle.close());
  }
  if (performance.now() - pausedAt > TIME_SLICE) {
    await setImmediate();
    pausedAt = performance.now();
  }
  // Through the thread pool, a small file takes several times as long.
  return createHash('sha256').update(readFileSync(file.location));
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
