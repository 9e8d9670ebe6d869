import type { Upload } from '@stowage/api-client';
import { joinPath, parentPath } from '@stowage/api-client/rules';

/** A file, or a folder that was dropped or pasted and has yet to be read. */
export type Source = File | FileSystemDirectoryEntry;

/** A file with the place that it is bound for. */
export interface Arrival extends Upload {
  file: File;
  folder: string;
  name: string;
}

interface Arrivals {
  files: Arrival[];
  emptyFolders: string[];
  /** What the browser listed, but would not let us read. */
  unreadable: { folder: string; name: string }[];
}

/** What macOS and Windows leave in folders. It lists the folder's names, and nobody means to publish it. */
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

/** Finds every file in and below the sources, and the folder that each belongs in below `folder`. */
export async function readArrivals(sources: readonly Source[], folder: string): Promise<Arrivals> {
  const found: Arrivals = { files: [], emptyFolders: [], unreadable: [] };

  async function readEntry(entry: FileSystemEntry, parent: string) {
    const place = { folder: parent, name: entry.name };
    try {
      if (entry.isFile) found.files.push({ ...place, file: await fileOf(entry) });
      else await readFolder(entry as FileSystemDirectoryEntry, joinPath(parent, entry.name));
    } catch {
      found.unreadable.push(place);
    }
  }

  async function readFolder(entry: FileSystemDirectoryEntry, path: string) {
    let isEmpty = true;
    for await (const listed of batchesOf(entry)) {
      const batch = listed.filter(({ name }) => !LITTER.has(name));
      isEmpty &&= batch.length === 0;
      await Promise.all(batch.filter((it) => it.isFile).map((it) => readEntry(it, path)));
      for (const child of batch) if (child.isDirectory) await readEntry(child, path);
    }
    if (isEmpty) found.emptyFolders.push(path);
  }

  for (const source of sources) {
    if ('createReader' in source) await readEntry(source, folder);
    else if (!(source.webkitRelativePath && LITTER.has(source.name))) {
      // A file from a folder chooser knows its path within the chosen folder.
      const within = parentPath(source.webkitRelativePath ?? '');
      found.files.push({ file: source, folder: joinPath(folder, within), name: source.name });
    }
  }
  return found;
}

/** A browser lists a folder 100 entries at a time. */
async function* batchesOf(folder: FileSystemDirectoryEntry) {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return;
    yield batch;
  }
}

function fileOf(entry: FileSystemEntry): Promise<File> {
  return new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
}
