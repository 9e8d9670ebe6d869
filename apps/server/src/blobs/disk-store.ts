import * as fs from 'node:fs';
import { access, link, mkdir, open, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { requireRoom } from '../base/disk-reserve';
import { syncDirectory } from '../base/durable-files';
import { codeOf } from '../base/errors';
import type { BlobStore } from './blob-store';

// Handing a call to the thread pool costs more than storing a small file does. With plain descriptors,
// the calls that wait for no disk, such as closing a file that has been synced, can be made in place.
const create = promisify(fs.open);
const append = promisify(fs.writeFile);
const appendMany = promisify(fs.writev);
const sync = promisify(fs.fsync);

/** Each read is a trip to the thread pool, which at Node's 64 KB costs more than the copying. */
const READ_SIZE = 256 * 1024;

/** How many bytes may arrive while a write is under way. */
const MAX_WAITING = 1024 * 1024;

/** How much is written between two looks at the disk's free room. */
const ROOM_STEP = 1024 * 1024;

/** How long one look holds, in milliseconds. */
const ROOM_LIFETIME = 100;

/** Keeps each blob in a file, spread over subfolders by the first two characters of its id. */
export async function openDiskStore(directory: string): Promise<BlobStore> {
  await mkdir(directory, { recursive: true });
  const takeRoom = roomTaker(directory);

  return {
    // Nothing reads a blob before a committed row names it, so it can be written in place.
    async put(id, content) {
      const file = fileOf(directory, id);
      const descriptor = await create(file, 'wx').catch(async (error) => {
        if (codeOf(error) !== 'ENOENT') throw error;
        return create(await prepareFile(directory, id), 'wx');
      });
      try {
        try {
          await writeAll(descriptor, content, takeRoom);
          await sync(descriptor);
        } finally {
          fs.closeSync(descriptor);
        }
        await syncCachedDirectory(dirname(file));
      } catch (error) {
        await rm(file, { force: true });
        throw error;
      }
    },

    async read(id, range, chunkSize) {
      const handle = await open(fileOf(directory, id));
      return handle.createReadStream({ ...range, highWaterMark: chunkSize || READ_SIZE });
    },

    delete: (id) => rm(fileOf(directory, id), { force: true }),

    // A disk that has failed is often mounted again, for reading only.
    ping: () => access(directory, fs.constants.R_OK | fs.constants.W_OK),

    async *list() {
      for (const entry of await readdir(directory, { withFileTypes: true })) {
        // Not `lost+found`, which a volume of its own has and only root may read.
        const isOurs = entry.isDirectory() && entry.name.length === 2;
        if (isOurs) yield await readdir(join(directory, entry.name));
      }
    },
  };
}

/**
 * Reads on while a write is under way, and then writes all that has arrived at once. Unlike a piped
 * stream, it has no write under way once it has failed, so the descriptor can be closed.
 */
async function writeAll(
  descriptor: number,
  content: AsyncIterable<Uint8Array>,
  takeRoom: (bytes: number) => Promise<void>,
): Promise<void> {
  let waiting = { chunks: [] as Uint8Array[], size: 0 };
  let writing: Promise<void> | undefined;
  async function writeWaiting() {
    do {
      const { chunks, size } = waiting;
      waiting = { chunks: [], size: 0 };
      await takeRoom(size);
      const { bytesWritten } = await appendMany(descriptor, chunks);
      // A disk that fills up takes a part, and tells why only when it is given the rest.
      if (bytesWritten < size)
        await append(descriptor, Buffer.concat(chunks).subarray(bytesWritten));
    } while (waiting.size > 0);
    writing = undefined;
  }

  try {
    for await (const chunk of content) {
      waiting.chunks.push(chunk);
      waiting.size += chunk.length;
      writing ??= writeWaiting();
      // It is awaited later, and must not count as unhandled until then.
      writing.catch(() => {});
      if (waiting.size >= MAX_WAITING) await writing;
    }
  } finally {
    await writing;
  }
}

/** Gives a second store on the same disk one of the first's blobs, without taking more room. */
export async function linkBlob(from: string, to: string, id: string): Promise<void> {
  const file = await prepareFile(to, id);
  await link(fileOf(from, id), file);
  await syncDirectory(dirname(file));
}

/** Gives a function that fails as a full disk does, unless there is room for some more bytes. */
function roomTaker(directory: string): (bytes: number) => Promise<void> {
  let [granted, grantedAt] = [0, 0];
  return async (bytes) => {
    if (granted < bytes || performance.now() - grantedAt > ROOM_LIFETIME) {
      const step = Math.max(ROOM_STEP, bytes);
      await requireRoom(directory, step);
      [granted, grantedAt] = [step, performance.now()];
    }
    granted -= bytes;
  };
}

/** `syncDirectory`, for one in which a file has just been made, so that opening it reads nothing. */
async function syncCachedDirectory(directory: string): Promise<void> {
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(directory, 'r');
  await sync(descriptor).finally(() => fs.closeSync(descriptor));
}

function fileOf(directory: string, id: string): string {
  return join(directory, id.slice(0, 2), id);
}

async function prepareFile(directory: string, id: string): Promise<string> {
  const file = fileOf(directory, id);
  if (await mkdir(dirname(file), { recursive: true })) await syncDirectory(directory);
  return file;
}
