import { orUnrestricted } from '../files/entries';
import { searchKey, searchPrefix, sortKey } from '../rules/name-keys';
import { joinPath } from '../rules/paths';
import { type EmulatedRoutes, pageOf } from './emulation';
import { type Entry, foldersAbove, type Inventory, type Side } from './inventory';

interface Listing {
  path?: string;
  search?: string;
  stacked?: boolean;
}

export function browsingRoutes(inventory: Inventory): EmulatedRoutes {
  return {
    async 'GET /cdn/storage/list'({ query }) {
      const { trash, stacked, sort, order, limit = 200 } = query;
      const side = trash === 'true' ? 'trash' : 'live';
      const all = await rowsOf(inventory, side, { ...query, stacked: stacked !== 'false' });
      const { rows, nextCursor } = pageOf(sorted(all, sort, order), { ...query, limit });
      const can = orUnrestricted();
      return { entries: rows, total: all.length, nextCursor, folder: null, can, asOf: '' };
    },

    'GET /cdn/storage/getdir/false': async () => leaves(await inventory.entries('live')),

    'GET /cdn/storage/getdirtrash': async () => leaves(await inventory.entries('trash')),

    'GET /cdn/storage/entry': ({ query }) => inventory.find('live', query),

    'GET /cdn/storage/versions': async ({ query }) =>
      inventory.versions('live', (await inventory.find('live', query)).path),

    async 'POST /cdn/storage/existing'({ body }) {
      const taken = new Set((await inventory.entries('live')).map(({ path }) => path));
      return body.paths.filter((path) => taken.has(joinPath(path)));
    },
  };
}

/** A folder's children or, with a search, whatever lies below it and matches. */
export async function rowsOf(
  inventory: Inventory,
  side: Side,
  { path = '/', search = '', stacked = true }: Listing,
): Promise<Entry[]> {
  // A missing folder is a 404. In the trash it is only an empty listing.
  if (side === 'live') await inventory.find(side, { path });
  const prefix = joinPath(path).replace(/\/?$/, '/');
  const needle = searchKey(search);
  const lead = searchPrefix(prefix, search);
  const shown = new Set<string>();

  return (await inventory.entries(side)).filter(({ kind, path }) => {
    if (!path.startsWith(prefix)) return false;
    const below = path.slice(prefix.length);
    if (needle ? !(lead + searchKey(below)).includes(needle) : below.includes('/')) return false;
    if (stacked && shown.has(kind + path)) return false;
    return shown.add(kind + path);
  });
}

/** Folders first. The sort is stable, so a file's versions stay newest first. */
function sorted(entries: Entry[], sort = 'name', order = 'asc'): Entry[] {
  const direction = order === 'asc' ? 1 : -1;
  return entries
    .map((entry) => ({ entry, key: sortKey(entry.name) + entry.path }))
    .sort((a, b) => {
      if (a.entry.kind !== b.entry.kind) return a.entry.kind === 'folder' ? -1 : 1;
      const bySize = sort === 'size' ? (a.entry.size ?? 0) - (b.entry.size ?? 0) : 0;
      return direction * (bySize || Number(a.key > b.key) - Number(a.key < b.key));
    })
    .map(({ entry }) => entry);
}

/** The versions, and the folders that hold nothing. */
function leaves(entries: Entry[]): Entry[] {
  const parents = new Set(entries.flatMap(({ path }) => foldersAbove(path)));
  return entries.filter(({ kind, path }) => kind === 'file' || !parents.has(path));
}
