import { randomUUID } from 'node:crypto';
import { type Expression, type ExpressionBuilder, expressionBuilder, type SqlBool } from 'kysely';
import { adoptBlob, releaseBlobs, type StoredBlob } from '../blobs/lifecycle';
import type { Tables } from '../db/tables';
import { recordChanges } from './change-log';
import { type FileItem, isFile, type Side, uuidOf } from './items';
import { withNewest } from './lookup';
import { findOccupant, insertNode, requireAllowedType, type Slot } from './nodes';
import type { Place } from './places';
import { changeFiles } from './tallies';
import type { Tree, WritableTree } from './tree';

export const versionRows: ExpressionBuilder<Tables, 'versions'> = expressionBuilder();

/** Says which versions of some files a change is for. */
export type Picker = (files: readonly FileItem[]) => Expression<SqlBool>;

/** Picks these versions or, with `all`, every version of their files on one side of the trash. */
export function pickVersions(files: readonly FileItem[], all?: Side | false): Expression<SqlBool> {
  if (!all) return versionRows('id', 'in', files.map(uuidOf));
  const fileIds = files.map(({ node }) => node.id);
  return versionRows('fileId', 'in', fileIds).and('batch', all === 'live' ? '=' : '>', 0);
}

/** Picks, of each file, the versions that went to the trash together with the one given. */
export function pickDeletes(files: readonly FileItem[]): Expression<SqlBool> {
  const { and, refTuple, tuple } = versionRows;
  const deletes = files.map(({ version }) => tuple(version.fileId, version.batch));
  return and([
    pickVersions(files, 'trash'),
    versionRows(refTuple('fileId', 'batch'), 'in', deletes),
  ]);
}

/** A version's bytes, and the date that came with them. */
type Content = StoredBlob & { modifiedAt?: number | null };

/** Puts a new blob in a slot: as a new file, as a new version, or in place of the newest. */
export async function saveBlob(tree: WritableTree, slot: Slot, blob: Content): Promise<FileItem> {
  await adoptBlob(tree.db, blob.blobId);
  const file = await findOccupant(tree, slot, 'file');
  if (!file) return addVersion(tree, await insertNode(tree, slot, 'file'), blob);

  requireAllowedType(tree, slot.name);
  const newest = await withNewest(tree.db, file);
  if (!tree.workspace.keepVersions && isFile(newest)) return replaceBytes(tree, newest, blob);
  return addVersion(tree, file, blob);
}

export async function addVersion(
  tree: WritableTree,
  file: Place,
  { blobId, size, etag, modifiedAt = null }: Content,
): Promise<FileItem> {
  const { db, actor, now } = tree;
  const fileId = file.node.id;
  const number = file.node.lastNumber + 1;
  const row = { id: randomUUID(), fileId, number, blobId, size, etag, batch: 0 };
  const version = {
    ...row,
    createdBy: actor.subject,
    arrivedIn: tree.write,
    updatedBy: null,
    updatedAt: now,
    modifiedAt,
    listedIn: null,
    sortKey: null,
  };
  await changeFiles(tree, [file], async () => {
    await db.insertInto('versions').values(version).execute();
    await db.updateTable('nodes').set({ lastNumber: number }).where('id', '=', fileId).execute();
  });
  const added = { ...file, version };
  await recordChanges(tree, 'created', [added]);
  return added;
}

/** Gives a version other bytes. It keeps its uuid and its number. */
export async function replaceBytes(
  tree: WritableTree,
  file: FileItem,
  blob: Content,
): Promise<FileItem> {
  const picked = pickVersions([file]);
  const columns = { modifiedAt: null, ...blob, updatedBy: tree.actor.subject, updatedAt: tree.now };
  await releaseBlobsOf(tree, picked);
  await changeFiles(tree, [file], () =>
    tree.db.updateTable('versions').set(columns).where(picked).execute(),
  );
  await recordChanges(tree, 'updated', [file]);
  return { ...file, version: { ...file.version, ...columns } };
}

/** Releases the blobs of versions that are about to go, but for those that a duplicate shares. */
export function releaseBlobsOf({ db, now }: Tree, picked: Expression<SqlBool>): Promise<void> {
  // Counted, since PostgreSQL takes quadratic time over a large `not in`.
  const unshared = db
    .selectFrom('versions')
    .select('blobId')
    .where(picked)
    .groupBy('blobId')
    .having(({ eb, fn, selectFrom }) => {
      const sharers = selectFrom('versions as other')
        .select(fn.countAll().as('count'))
        .whereRef('other.blobId', '=', 'versions.blobId');
      return eb(fn.countAll(), '=', sharers);
    });
  return releaseBlobs(db, unshared, now);
}

/** Deletes those of these files that have no version left. */
export async function removeEmptyFiles(
  { db }: Tree,
  fileIds: string[] | Expression<string>,
): Promise<void> {
  await db
    .deleteFrom('nodes')
    .where('id', 'in', fileIds)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('versions').select('versions.id').whereRef('fileId', '=', 'nodes.id'))),
    )
    .execute();
}
