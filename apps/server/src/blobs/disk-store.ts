import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { BlobStore } from './blob-store';

/** Keeps each blob in a file, spread over subfolders by the first two characters of its id. */
export async function openDiskStore(directory: string): Promise<BlobStore> {
  await mkdir(directory, { recursive: true });
  const fileOf = (id: string) => join(directory, id.slice(0, 2), id);

  return {
    // Nothing reads a blob before a committed row names it, so it can be written in place.
    async put(id, content) {
      const file = fileOf(id);
      if (await mkdir(dirname(file), { recursive: true })) await syncDirectory(directory);
      const handle = await open(file, 'wx');
      try {
        await pipeline(content, createWriteStream('', { fd: handle, flush: true }));
        await syncDirectory(dirname(file));
      } catch (error) {
        await rm(file, { force: true });
        throw error;
      }
    },

    async read(id, range) {
      return (await open(fileOf(id))).createReadStream(range);
    },

    delete: (id) => rm(fileOf(id), { force: true }),
  };
}

/** A new file survives a power cut only once the folder that names it has been synced too. */
async function syncDirectory(directory: string): Promise<void> {
  // Windows can't sync a folder. NTFS journals its entries instead.
  if (process.platform === 'win32') return;
  const handle = await open(directory);
  await handle.sync().finally(() => handle.close());
}
