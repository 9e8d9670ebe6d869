import { open, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** A new file survives a power cut only once the folder that names it has been synced too. */
export async function syncDirectory(directory: string): Promise<void> {
  // Windows can't sync a folder. NTFS journals its entries instead.
  if (process.platform === 'win32') return;
  const handle = await open(directory);
  await handle.sync().finally(() => handle.close());
}

/** Writes a file for its owner's eyes. After a crash it is as it was, or whole. */
export async function replaceFile(file: string, text: string): Promise<void> {
  await writeFile(`${file}.part`, text, { mode: 0o600, flush: true });
  await rename(`${file}.part`, file);
  await syncDirectory(dirname(file));
}
