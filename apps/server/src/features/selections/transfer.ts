import type { z } from 'zod';
import { Refusal } from '../../base/errors';
import { groupBy } from '../../base/group-by';
import { chunksOf } from '../../db/chunks';
import { countFiles, type ItemSet, loadFiles } from '../../tree/file-sets';
import type { Item } from '../../tree/items';
import { getParent, withNewest, ZERO } from '../../tree/lookup';
import { parsePath } from '../../tree/paths';
import { requireRightToAll } from '../../tree/set-rights';
import { prepareFolder } from '../../tree/slots';
import { foldersIn } from '../../tree/subtree';
import { withSummedAdditions } from '../../tree/tallies';
import type { Tree, WritableTree } from '../../tree/tree';
import { isListedBy, visibilityBelow } from '../../tree/visibility';
import { copyInto } from '../files/copy-into';
import { mergeInto } from '../files/merge-into';
import { moveInto } from '../files/move-into';
import type { BulkBody } from './schemas';
import { takesAllVersions } from './selection';

type Transfer = Extract<z.infer<typeof BulkBody>, { action: 'move' | 'copy' }>;

/** The most files and folders that are taken one by one, while other writes wait. */
const MAX_ENTRIES = 10_000;

/** Moves or copies the outermost rows of a selection. Says how many, if that may not be all. */
export async function transfer(tree: WritableTree, items: ItemSet, bulk: Transfer) {
  const { action, ifTaken, selection } = bulk;
  const from = await getParent(tree, bulk.parent);
  const folder = await prepareFolder(tree, parsePath(bulk.destination ?? ''), { from });
  if (action === 'move' && ifTaken === 'fail') {
    await moveInto(tree, items, folder);
    return {};
  }

  await requireRightToAll(tree, items, action === 'copy' ? 'files:read' : 'files:write');
  await requireFewEntries(tree, items, action === 'copy' || ifTaken === 'version');
  const rows = await loadRows(tree, items, action === 'move' || takesAllVersions(selection));
  if (action === 'move') {
    const { count, isPlainMove } = await withSummedAdditions(tree, () =>
      mergeInto(tree, rows, folder, ifTaken),
    );
    return { count, canUndo: isPlainMove };
  }
  return { count: await withSummedAdditions(tree, () => copyInto(tree, rows, folder, ifTaken)) };
}

/** Each file once: with the newest of its selected versions or, with `all`, of all. */
async function loadRows({ db }: Tree, { folders, files }: ItemSet, all: boolean): Promise<Item[]> {
  const versions = (await loadFiles(db, files)).sort((a, b) => b.version.number - a.version.number);
  const rows = [...folders];
  for (const [file] of groupBy(versions, ({ node }) => node.id).values()) {
    rows.push(all && file.version.id !== file.node.newestId ? await withNewest(db, file) : file);
  }
  return rows;
}

async function requireFewEntries(tree: Tree, { folders, files }: ItemSet, withContents: boolean) {
  const { db } = tree;
  const isListed = isListedBy(await visibilityBelow(tree, folders, 'live'));
  let total = folders.length + (await countFiles(db, files));
  for (const id of chunksOf(withContents ? folders.map(({ node }) => node.id) : [])) {
    if (total > MAX_ENTRIES) break;
    const contents = await db
      .selectFrom('nodes as n')
      .select('id')
      .where('parentId', 'in', foldersIn({ id }, isListed))
      .where(isListed)
      .where('batch', '=', ZERO)
      .limit(MAX_ENTRIES + 1)
      .execute();
    total += contents.length;
  }
  if (total <= MAX_ENTRIES) return;
  throw new Refusal(
    'too_large',
    `At most ${MAX_ENTRIES} files and folders can be copied or merged at once. Take them in parts.`,
    { details: { reason: 'too_many', value: MAX_ENTRIES } },
  );
}
