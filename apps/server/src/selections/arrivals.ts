import { type Item, isFolder } from '../files/items';
import type { Scope } from '../files/listing-rows';
import { namesOf, trailOf } from '../files/places';
import { findNewestDelete } from '../files/restore';
import type { Tree } from '../files/tree';
import { writeOfAsOf } from '../files/write-ids';

/** Those of a listing's rows that were not in it, as they are now, at the time of a page's `asOf`. */
export async function findArrivals(
  tree: Tree,
  { side, folders }: Scope,
  rows: readonly Item[],
  asOf: string,
): Promise<Item[]> {
  const write = writeOfAsOf(tree, asOf);

  // The listed folder counts too: another may have taken its path.
  const depth = Math.max(folders[0]?.ancestors.length ?? 0, tree.root.ancestors.length + 1);
  const arrivals: Item[] = [];
  for (const row of rows) {
    const writes = trailOf(row)
      .slice(depth)
      .map(({ arrivedIn }) => arrivedIn);
    if (row.version) writes.push(row.version.arrivedIn);
    // In the trash, a folder stands for all that has been deleted below its path.
    if (side === 'trash' && isFolder(row)) {
      writes.push((await findNewestDelete(tree, namesOf(row, tree.root))).batch);
    }
    if (Math.max(...writes) > write) arrivals.push(row);
  }
  return arrivals;
}
