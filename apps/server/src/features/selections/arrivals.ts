import { type Item, isFolder } from '../../tree/items';
import { lineageOf, namesOf } from '../../tree/places';
import type { Tree } from '../../tree/tree';
import { writeOfAsOf } from '../../tree/write-ids';
import type { Scope } from '../files/listing-rows';
import { findNewestDelete } from '../files/restore';

/** Those of a listing's rows that were not in it, as they are now, at the time of a page's `asOf`. */
export async function findArrivals(
  tree: Tree,
  { side, folders, search }: Scope,
  rows: readonly Item[],
  asOf: string,
): Promise<Item[]> {
  const write = writeOfAsOf(tree, asOf);

  // The listed folder counts too: another may have taken its path.
  const depth = Math.max(folders[0]?.ancestors.length ?? 0, tree.root.ancestors.length + 1);
  const renamed = await findMovedSince(tree, write);
  const arrivals: Item[] = [];
  for (const row of rows) {
    const trail = lineageOf(row).slice(depth);
    const writes = trail.map(({ arrivedIn }) => arrivedIn);
    // A row of a folder is there under any name, but one of a search may owe its match to a new one.
    const named = search ? trail : trail.slice(0, -1);
    if (named.some(({ id }) => renamed.has(id))) writes.push(Number.POSITIVE_INFINITY);
    if (row.version) writes.push(row.version.arrivedIn);
    // In the trash, a folder stands for all that has been deleted below its path.
    if (side === 'trash' && isFolder(row)) {
      writes.push((await findNewestDelete(tree, namesOf(row, tree.root))).batch);
    }
    if (Math.max(...writes) > write) arrivals.push(row);
  }
  return arrivals;
}

/** The ids of the nodes that have been renamed or moved since a write. */
async function findMovedSince({ db, workspace }: Tree, write: number) {
  const moves = await db
    .selectFrom('changes')
    .select('trail')
    .where('workspaceId', '=', workspace.id)
    .where('write', '>', write)
    .where('action', '=', 'moved')
    .execute();
  return new Set(moves.map(({ trail }) => trail.split('/').at(-1)));
}
