// Trashing and restoring both move rows to another batch: the number of the write that trashes
// them, or 0, which is outside the trash.
import { type Expression, type SqlBool, sql } from 'kysely';
import { defer } from '../db/trips';
import { byVersionCount, columnOf, type FileSet } from './file-sets';
import type { Side } from './items';
import { filesIn, foldersIn, isFileIn, type Subtree } from './subtree';
import { adjustAncestorTotals, changeFiles, changeFolder } from './tallies';
import type { WritableTree } from './tree';
import { versionRows } from './versions';

/** Says which versions of some files a change is for. They must include those that the set names. */
export type Picker = (files: FileSet) => Expression<SqlBool>;

/** Picks the versions that the set names. */
export const pickNamed: Picker = (files) => versionRows('id', 'in', columnOf(files, 'uuid'));

/** Picks all of the files' versions on one side of the trash. */
export function pickAll(side: Side): Picker {
  return (files) => ofFiles(files).and('batch', side === 'live' ? '=' : '>', 0);
}

export function pickBatch(batch: number): Picker {
  return (files) => ofFiles(files).and('batch', '=', batch);
}

/** Picks, of each file, the versions that went to the trash together with the one named. */
export const pickTrashedTogether: Picker = (files) =>
  ofFiles(files).and(
    sql<boolean>`("fileId", batch) in (select "fileId", batch from versions where ${pickNamed(files)})`,
  );

function ofFiles(files: FileSet) {
  return versionRows('fileId', 'in', columnOf(files, 'id'));
}

/** Moves the picked versions of files into the trash or out of it. They must be on the other side. */
export async function rebatchFiles(
  tree: WritableTree,
  files: FileSet,
  pick: Picker,
  batch: number,
): Promise<void> {
  const { db, write } = tree;
  const { single, several } = byVersionCount(files);
  await changeFiles(tree, columnOf(several, 'id'), () =>
    defer(db, db.updateTable('versions').set({ batch, arrivedIn: write }).where(pick(several))),
  );

  await defer(
    db,
    sql`
      update versions set batch = ${batch}, "arrivedIn" = ${write}
      from ${single.rows} as files where versions.id = files.uuid
    `,
  );
  await defer(
    db,
    sql`
      update nodes set ${singleVersionTallies(batch, sql`files.uuid`)}
      from ${single.rows} as files where nodes.id = files.id
    `,
  );
  await adjustAncestorTotals(tree, batch === 0 ? '+' : '-', {
    from: single.rows,
    parentId: sql`"parentId"`,
    bytes: sql`size`,
    trashBytes: sql`-size`,
    trashCount: sql`-1`,
    fileCount: sql`1`,
    versionCount: sql`1`,
  });
}

/** Moves whatever a folder holds of one batch, the folder included, to another. */
export function rebatchFolder(
  tree: WritableTree,
  folder: Subtree,
  from: number,
  batch: number,
): Promise<void> {
  const { db, write } = tree;
  const versions = sql`"versionCount" + "trashCount"`;
  const onlyVersion = sql`(select id from versions where "fileId" = nodes.id)`;

  async function change() {
    const columns = { batch, arrivedIn: write };
    await defer(
      db,
      db
        .updateTable('versions')
        .set(columns)
        .where('fileId', 'in', filesIn(folder))
        .where('batch', '=', from),
    );
    await defer(
      db,
      db
        .updateTable('nodes')
        .set(columns)
        .where('id', 'in', foldersIn(folder))
        .where('batch', '=', from),
    );
    await defer(
      db,
      sql`
        update nodes set ${singleVersionTallies(batch, onlyVersion)}
        where ${isFileIn(folder)} and batch = ${from} and ${versions} = 1
      `,
    );
  }
  return changeFolder(tree, folder, change, filesIn(folder, sql`${versions} > 1`));
}

/** Assigns the tallies of a file whose only version is in this batch. */
function singleVersionTallies(batch: number, versionId: Expression<unknown>) {
  return batch === 0
    ? sql`batch = 0, "newestId" = ${versionId},
        bytes = nodes.size, "versionCount" = 1, "trashBytes" = 0, "trashCount" = 0`
    : sql`batch = ${batch}, "newestId" = null,
        bytes = 0, "versionCount" = 0, "trashBytes" = nodes.size, "trashCount" = 1`;
}
