import { sql } from 'kysely';
import { chunksOf } from '../../db/chunks';
import { defer } from '../../db/trips';
import { recordChanges, recordChangesOfFiles } from '../../tree/change-log';
import {
  byVersionCount,
  columnOf,
  type FileSet,
  filesUnder,
  filesWhere,
  type ItemSet,
  isEmpty,
} from '../../tree/file-sets';
import type { Item } from '../../tree/items';
import { requireAllowed } from '../../tree/nodes';
import { below, type Place } from '../../tree/places';
import { noteExposure, noteExposureOfFiles } from '../../tree/privacy';
import { requireFree } from '../../tree/slots';
import { adjustAncestorTotals, changeNodes, type Ids } from '../../tree/tallies';
import type { WritableTree } from '../../tree/tree';
import { requireContentsFit, requireFilesMovable, requireMovable } from './move-checks';

/** Moves whole files and folders into one folder, under their own names. */
export async function moveInto(tree: WritableTree, items: ItemSet, parent: Place): Promise<void> {
  const { id } = parent.node;
  const folders = items.folders.filter(({ node }) => node.parentId !== id);
  const files = filesUnder(tree.db, items.files, ({ node }) => node.id !== id);
  await moveFolders(tree, folders, parent);
  if (!isEmpty(files)) await moveFiles(tree, files, parent);
}

async function moveFolders(tree: WritableTree, folders: readonly Item[], parent: Place) {
  for (const folder of folders) {
    const slot = { parent, name: folder.node.name };
    await requireMovable(tree, folder, slot);
    requireAllowed(tree, slot, 'folder');
  }
  const names = folders.map(({ node }) => node.name);
  await requireFree(tree, parent, names);

  for (const ids of chunksOf(folders.map(({ node }) => node.id))) await reparent(tree, ids, parent);
  const moved = folders.map((from) => ({ ...below(parent, from.node), from }));
  for (const folder of moved) {
    noteExposure(tree, folder.from, folder);
    await requireContentsFit(tree, folder.from, folder);
  }
  await recordChanges(tree, 'moved', moved);
}

async function moveFiles(tree: WritableTree, files: FileSet, parent: Place): Promise<void> {
  await requireFilesMovable(tree, files, parent);
  await noteExposureOfFiles(tree, files, parent);

  const { single, several } = byVersionCount(files);
  await reparent(tree, columnOf(several, 'id'), parent);
  await defer(
    tree.db,
    sql`
      update nodes set "parentId" = ${parent.node.id}, "arrivedIn" = ${tree.write}
      from ${single.rows} as files where nodes.id = files.id
    `,
  );
  const one = sql`1`;
  const shares = {
    from: single.rows,
    bytes: sql`size`,
    entryCount: one,
    fileCount: one,
    versionCount: one,
  };
  await adjustAncestorTotals(tree, '-', { ...shares, parentId: sql`"parentId"` });
  await adjustAncestorTotals(tree, '+', {
    ...shares,
    parentId: sql`(select id from nodes where id = ${parent.node.id})`,
  });

  // A file is one change, however many of its versions were selected.
  const oneOfEach = sql`(select max(uuid) from ${several.rows} as others group by id)`;
  const moved = filesWhere(files, sql`files.versions = 1 or files.uuid in ${oneOfEach}`);
  await recordChangesOfFiles(tree, 'moved', moved, { folder: parent });
}

function reparent(tree: WritableTree, ids: Ids, parent: Place): Promise<void> {
  const { db, write } = tree;
  const columns = { parentId: parent.node.id, arrivedIn: write };
  return changeNodes(tree, ids, () =>
    defer(db, db.updateTable('nodes').set(columns).where('id', 'in', ids)),
  );
}
