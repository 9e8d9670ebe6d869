import type { CdnClient, Entry } from '@stowage/api-client';
import { sortKey } from '@stowage/api-client/rules';
import { nameOf } from '../../model/names';
import type { FilesQuery } from '../../queries/listings';

interface Searched {
  client: CdnClient;
  query: FilesQuery;
  rows: { total: number; at(row: number): Entry | undefined };
  /** False once a later key has taken over. */
  isWanted(): boolean;
}

/** How far from the cursor loaded rows are looked for. */
const REACH = 300;

/** The row that typing `text` leads to from the row `from`. Case and accents are ignored. */
export async function findByName(
  searched: Searched,
  text: string,
  from: number,
): Promise<number | undefined> {
  const { rows, query } = searched;
  // One letter, however often it is pressed, steps through the names that start with it.
  const isStepping = new Set(text).size === 1 && !/\d/.test(text);
  const prefix = fold(isStepping ? text.charAt(0) : text);
  const matches = (entry?: Entry) => entry !== undefined && fold(nameOf(entry)).startsWith(prefix);

  const start = Math.max(0, isStepping ? from + 1 : from);
  for (let step = 0; step < Math.min(rows.total, REACH); step++) {
    const row = (start + step) % rows.total;
    if (matches(rows.at(row))) return row;
  }
  if (query.sort !== 'name') return;

  const key = sortKey(prefix);
  for (const kind of ['folder', 'file'] as const) {
    const row = await bisect(searched, (entry) => {
      if (entry.kind !== kind) return entry.kind === 'folder';
      const isBelow = sortKey(nameOf(entry)) < key;
      return query.order === 'desc' ? !isBelow && !matches(entry) : isBelow;
    });
    if (matches(await entryAt(searched, row))) return row;
  }
}

/** The first row that is not before the wanted one. It takes 17 look-ups in 100,000 rows. */
async function bisect(searched: Searched, isBefore: (entry: Entry) => boolean): Promise<number> {
  let [low, high] = [0, searched.rows.total];
  while (low < high) {
    const middle = (low + high) >> 1;
    const entry = await entryAt(searched, middle);
    if (entry && isBefore(entry)) low = middle + 1;
    else high = middle;
  }
  return low;
}

async function entryAt({ client, query, rows, isWanted }: Searched, row: number) {
  const loaded = rows.at(row);
  if (loaded || row >= rows.total || !isWanted()) return loaded;
  const result = await client.files.list({ ...query, offset: row, limit: 1 });
  return result.ok ? result.data.entries[0] : undefined;
}

function fold(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}
