import { createWriteStream } from 'node:fs';
import { link, mkdir, open, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { requireRoom } from '../base/disk-reserve';
import { syncDirectory } from '../base/durable-files';
import type { BlobStore } from './blob-store';

/** Each read is a trip to the thread pool, which at Node's 64 KB costs more than the copying. */
const READ_SIZE = 256 * 1024;

/** How much is written between two looks at the disk's free room. */
const ROOM_STEP = 1024 * 1024;

/** Keeps each blob in a file, spread over subfolders by the first two characters of its id. */
export async function openDiskStore(directory: string): Promise<BlobStore> {
  await mkdir(directory, { recursive: true });

  return {
    // Nothing reads a blob before a committed row names it, so it can be written in place.
    async put(id, content) {
      const file = await prepareFile(directory, id);
      const handle = await open(file, 'wx');
      try {
        await pipeline(
          whileThereIsRoom(directory, content),
          createWriteStream('', { fd: handle, flush: true }),
        );
        await syncDirectory(dirname(file));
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

    async *list() {
      for (const entry of await readdir(directory, { withFileTypes: true })) {
        // Not `lost+found`, which a volume of its own has and only root may read.
        const isOurs = entry.isDirectory() && entry.name.length === 2;
        if (isOurs) yield await readdir(join(directory, entry.name));
      }
    },
  };
}

/** Gives a second store on the same disk one of the first's blobs, without taking more room. */
export async function linkBlob(from: string, to: string, id: string): Promise<void> {
  const file = await prepareFile(to, id);
  await link(fileOf(from, id), file);
  await syncDirectory(dirname(file));
}

async function* whileThereIsRoom(directory: string, content: AsyncIterable<Uint8Array>) {
  let granted = 0;
  for await (const chunk of content) {
    if (granted < chunk.length) {
      granted = Math.max(ROOM_STEP, chunk.length);
      await requireRoom(directory, granted);
    }
    granted -= chunk.length;
    yield chunk;
  }
}

function fileOf(directory: string, id: string): string {
  return join(directory, id.slice(0, 2), id);
}

async function prepareFile(directory: string, id: string): Promise<string> {
  const file = fileOf(directory, id);
  if (await mkdir(dirname(file), { recursive: true })) await syncDirectory(directory);
  return file;
}
