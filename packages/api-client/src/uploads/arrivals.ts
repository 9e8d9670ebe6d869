import { isLeftOut } from '../rules/left-out';
import { joinPath, parentPath, splitPath } from '../rules/paths';

/** A file, or the `FileSystemDirectoryEntry` of a folder that was dropped or pasted. */
export type UploadSource = File | { name: string; createReader(): unknown };

/** A name in a folder, whose path is from the top. */
export interface Place {
  folder: string;
  name: string;
}

/** A file with the place that it is bound for. */
export interface Arrival extends Place {
  file: File;
}

/** A source, or something found in one, and the folder that it is bound for. */
export interface Placed {
  source: File | FileSystemEntry;
  folder: string;
}

export interface Arrivals {
  files: Arrival[];
  emptyFolders: string[];
  /** What the browser listed, but would not let us read. */
  unreadable: Place[];
  /** Each with the path of the secret or hidden item that it is, or lies in. A folder is unread. */
  leftOut: (Placed & { path: string })[];
}

/**
 * Finds the files in and below the sources, and the folder that each belongs in below `folder`.
 * Secrets and hidden items stay behind, unless they were chosen by themselves.
 */
export async function readSources(
  sources: readonly UploadSource[],
  folder: string,
): Promise<Arrivals> {
  const chosen: Placed[] = [];
  const leftOut: Arrivals['leftOut'] = [];
  for (const source of sources as readonly Placed['source'][]) {
    // A file from a folder chooser knows its path, which starts with the chosen folder.
    const within = ('webkitRelativePath' in source && source.webkitRelativePath) || '';
    const placed = { source, folder: joinPath(folder, parentPath(within)) };
    const names = within ? splitPath(within) : [source.name];
    // Several at once may be all that is in a project's folder.
    const firstUnchosen = within || sources.length === 1 ? 1 : 0;
    const at = names.findIndex((name, depth) => depth >= firstUnchosen && isLeftOut(name));
    if (at < 0) chosen.push(placed);
    else leftOut.push({ ...placed, path: joinPath(folder, ...names.slice(0, at + 1)) });
  }
  const found = await readPlaced(chosen, isLeftOut);
  return { ...found, leftOut: [...leftOut, ...found.leftOut] };
}

/** Reads files and folders, less whatever in those folders `staysBehind`. */
export async function readPlaced(
  placed: readonly Placed[],
  staysBehind: (name: string) => boolean = () => false,
): Promise<Arrivals> {
  const found: Arrivals = { files: [], emptyFolders: [], unreadable: [], leftOut: [] };

  async function read({ source, folder }: Placed) {
    const { name } = source;
    try {
      if (!('isFile' in source)) found.files.push({ folder, name, file: source });
      else if (source.isFile) found.files.push({ folder, name, file: await fileOf(source) });
      else await readFolder(source as FileSystemDirectoryEntry, joinPath(folder, name));
    } catch {
      found.unreadable.push({ folder, name });
    }
  }

  async function readFolder(entry: FileSystemDirectoryEntry, folder: string) {
    let isEmpty = true;
    for await (const listed of batchesOf(entry)) {
      const batch: FileSystemEntry[] = [];
      for (const source of listed) {
        if (!staysBehind(source.name)) batch.push(source);
        else found.leftOut.push({ source, folder, path: joinPath(folder, source.name) });
      }
      isEmpty &&= batch.length === 0;
      await Promise.all(batch.filter((it) => it.isFile).map((source) => read({ source, folder })));
      for (const source of batch) if (source.isDirectory) await read({ source, folder });
    }
    if (isEmpty) found.emptyFolders.push(folder);
  }

  for (const each of placed) await read(each);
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
