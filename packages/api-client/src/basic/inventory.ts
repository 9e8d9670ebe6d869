import { orUnrestricted } from '../files/entries';
import { guessKind } from '../rules/file-names';
import { baseName, joinPath } from '../rules/paths';
import { refusal, type SendRequest, UNKNOWN_TIME, type Wire } from './emulation';
import { guessMediaType } from './media-types';

/** Long enough for the pages of one view to share a list. */
const SHARED_FOR = 2000;

export type Entry = Wire['Entry'];
export type FileEntry = Wire['FileEntry'];
export type Side = 'live' | 'trash';

/** A version, or an empty folder, as a basic server lists it. */
interface Listed {
  uuid: string;
  path: string;
  size?: number | string;
  version?: number | string;
  kind?: Entry['kind'];
}

export interface Inventory {
  /** Every version, newest first, and every folder that the paths imply. */
  entries(side: Side): Promise<Entry[]>;
  /** A file's path gives its newest version. */
  find(side: Side, by: { id?: string; uuid?: string; path?: string }): Promise<Entry>;
  /** Each version at a path, newest first. */
  versions(side: Side, path: string): Promise<FileEntry[]>;
  /** Waits for a write, and then drops the lists. `rewritten` is a version whose bytes it replaces. */
  change(write: Promise<unknown>, rewritten?: string): Promise<unknown>;
}

/** The server's two whole lists, as full entries. */
export function createInventory(request: SendRequest, cdnUrl: string): Inventory {
  const lists = new Map<Side, { entries: Promise<Entry[]>; until: number }>();
  const rewrittenAt = new Map<string, number>();

  function toFile({ uuid, path, size, version }: Listed, side: Side): FileEntry {
    // The server gives no etag. Ours changes with the size, and when this client overwrites.
    const etag = `${size}-${rewrittenAt.get(uuid) ?? 0}`;
    return {
      ...commonFields(path),
      kind: 'file',
      // Its path is all that a file's versions share here.
      id: `file:${path}`,
      uuid,
      size: Number(size ?? 0),
      version: Number(version ?? 1),
      contentType: guessMediaType(path),
      etag,
      updatedBy: '',
      modifiedAt: UNKNOWN_TIME,
      url: side === 'live' ? `${cdnUrl}/${uuid}?v=${etag}` : null,
      thumbnailUrl: null,
      latestUrl: null,
      ...{ width: null, height: null, status: 'available', reason: null, expiresAt: null },
    };
  }

  async function load(side: Side): Promise<Entry[]> {
    const listed = await request<Listed[] | null>(
      side === 'live' ? 'GET /cdn/storage/getdir/false' : 'GET /cdn/storage/getdirtrash',
    );
    const files: FileEntry[] = [];
    const folders = new Map<string, Entry>();
    for (const record of listed ?? []) {
      const path = joinPath(record.path);
      const isFile = (record.kind ?? guessKind(baseName(path))) === 'file';
      const file = isFile ? toFile({ ...record, path }, side) : undefined;
      if (file) files.push(file);
      for (const at of file ? foldersAbove(path) : [...foldersAbove(path), path]) {
        const folder = folders.get(at) ?? toFolder(at);
        folder.size = (folder.size ?? 0) + (file?.size ?? 0);
        folders.set(at, folder);
      }
    }
    return [...folders.values(), ...files.sort((a, b) => b.version - a.version)];
  }

  function entries(side: Side): Promise<Entry[]> {
    const known = lists.get(side);
    if (known && Date.now() < known.until) return known.entries;
    const list = { entries: load(side), until: Number.POSITIVE_INFINITY };
    lists.set(side, list);
    list.entries.then(
      () => Object.assign(list, { until: Date.now() + SHARED_FOR }),
      () => Object.assign(list, { until: 0 }),
    );
    return list.entries;
  }

  return {
    entries,

    async find(side, { id, uuid, path }) {
      const wanted = path === undefined ? undefined : joinPath(path);
      if (wanted === '/') return toFolder(wanted);
      const found = (await entries(side)).find(
        (it) => it.id === id || it.uuid === uuid || it.path === wanted,
      );
      if (!found) throw refusal(404, 'not_found', `${wanted ?? 'That file'} was not found.`);
      return found;
    },

    versions: async (side, path) =>
      (await entries(side)).filter((it): it is FileEntry => it.kind === 'file' && it.path === path),

    change: (write, rewritten) =>
      write.finally(() => {
        lists.clear();
        if (rewritten) rewrittenAt.set(rewritten, Date.now());
      }),
  };
}

/** `/a` and `/a/b` for `/a/b/c`. */
export function foldersAbove(path: string): string[] {
  const parent = path.slice(0, path.lastIndexOf('/'));
  return parent ? [...foldersAbove(parent), parent] : [];
}

/** A folder is no more than its path here, so that is its id. */
function toFolder(path: string): Entry {
  const id = `folder:${path}`;
  const inside = { canInside: orUnrestricted(), holdsLocks: false, label: null };
  return { ...commonFields(path), ...inside, kind: 'folder', id, uuid: id, size: 0 };
}

function commonFields(path: string) {
  const access = 'inherit' as const;
  const name = baseName(path);
  const guards = {
    can: orUnrestricted(),
    locked: false,
    retainUntil: null,
    tags: [],
    metadata: {},
  };
  return { path, name, updatedAt: UNKNOWN_TIME, createdBy: '', access, private: false, ...guards };
}
