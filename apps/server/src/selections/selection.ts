import type { z } from 'zod';
import { Refusal } from '../errors';
import { countRows, findScope } from '../files/listing';
import { rowsOf } from '../files/listing-rows';
import { getByUuids, type Item, isFolder, type Side } from '../files/lookup';
import { pathOf } from '../files/places';
import type { Selection as SelectionSchema } from '../files/schemas';
import type { Tree } from '../files/tree';

/** The most rows that one request acts on, since they are held in memory. A folder counts as one. */
const MAX_ROWS = 200_000;

export type Selection = z.infer<typeof SelectionSchema>;

export interface Selected {
  /** None of them lies inside another. */
  items: Item[];
  /** Whether a version stands for all of its file's. */
  all: boolean;
}

export async function loadSelection(
  tree: Tree,
  selection: Selection,
  side: Side,
): Promise<Selected> {
  const { uuids, all } =
    'uuids' in selection ? selection : await expandListing(tree, selection, side);
  return { items: outermost(await getByUuids(tree, [...new Set(uuids)], side)), all };
}

async function expandListing(
  tree: Tree,
  { listing, except }: Extract<Selection, { listing: object }>,
  side: Side,
) {
  const scope = await findScope(tree, listing);
  if (scope.side !== side) {
    throw new Refusal(
      'invalid_input',
      `This action takes a listing ${side === 'trash' ? 'of' : 'outside'} the trash.`,
    );
  }
  const counts = await countRows(tree, scope);
  if (counts.folder + counts.file > MAX_ROWS) {
    throw new Refusal(
      'too_large',
      `A selection can have at most ${MAX_ROWS} rows. Select their folder instead.`,
    );
  }

  const excluded = new Set(except);
  const uuids: string[] = [];
  for (const kind of ['folder', 'file'] as const) {
    if (counts[kind] === 0) continue;
    const rows = await tree.db
      .selectFrom(rowsOf(scope, kind).as('listed'))
      .select('uuid')
      .execute();
    for (const { uuid } of rows) if (!excluded.has(uuid)) uuids.push(uuid);
  }
  return { uuids, all: listing.stacked };
}

/** A search lists a folder beside its own contents, which then go wherever the folder goes. */
function outermost(items: readonly Item[]): Item[] {
  // By path, since in the trash one folder stands for all that have had its path.
  const folders = new Map(items.filter(isFolder).map((folder) => [pathOf(folder), folder]));
  if (folders.size === 0) return [...items];

  return items.filter((item) => {
    let path = '';
    for (const { name } of item.ancestors.slice(1)) {
      path += `/${name}`;
      if (folders.has(path)) return false;
    }
    if (item.ancestors.length > 0 && folders.has('/')) return false;
    return !isFolder(item) || folders.get(pathOf(item)) === item;
  });
}
