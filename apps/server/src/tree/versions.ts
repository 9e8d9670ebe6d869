import { randomUUID } from 'node:crypto';
import {
  type Expression,
  type ExpressionBuilder,
  expressionBuilder,
  type SqlBool,
  sql,
} from 'kysely';
import { releaseBlobs, type StoredBlob } from '../blobs/lifecycle';
import { prepared } from '../db/prepared';
import type { Tables } from '../db/tables';
import { defer } from '../db/trips';
import { recordChanges } from './change-log';
import { type FileItem, isFile } from './items';
import { withNewest } from './lookup';
import { insertNode, requireAllowedType, type Slot } from './nodes';
import type { Node, Place, Version } from './places';
import { requireRight } from './rights';
import { findOccupant } from './slots';
import { countAddition, type Ids, WRITER_OF_VERSIONS } from './tallies';
import type { Tree, WritableTree } from './tree';

export const versionRows: ExpressionBuilder<Tables, 'versions'> = expressionBuilder();

/** A version's bytes, and the date that came with them. */
type Content = StoredBlob & { modifiedAt?: number | null };

/** Puts an adopted blob in a slot: as a new file, as a new version, or in place of the newest. */
export async function saveBlob(tree: WritableTree, slot: Slot, blob: Content): Promise<FileItem> {
  const file = await findOccupant(tree, slot, 'file');
  if (!file) return addFile(tree, slot, blob);

  requireAllowedType(tree, slot.name);
  if (tree.workspace.keepVersions) return addVersion(tree, file, blob);
  return replaceBytes(
    tree,
    isFile(file) ? file : ((await withNewest(tree.db, file)) as FileItem),
    blob,
  );
}

/** Makes a file with one version in a free slot. */
export async function addFile(tree: WritableTree, slot: Slot, content: Content): Promise<FileItem> {
  const id = randomUUID();
  const file = await insertNode(tree, slot, 'file', { id, size: content.size });
  return insertVersion(tree, file, { id, number: 1 }, content);
}

const listAsOlder = prepared(
  (db, { id, ...columns }: { id: string | null; listedIn: string | null; sortKey: string }) =>
    db.updateTable('versions').set(columns).where('id', '=', id),
);

const setNewest = prepared(
  (
    db,
    {
      id,
      ...newest
    }: Pick<Node, 'id' | 'newestId' | 'lastNumber' | 'size' | 'updatedAt' | 'writer'>,
  ) =>
    db
      .updateTable('nodes')
      .set((eb) => ({
        ...newest,
        bytes: eb('bytes', '+', newest.size),
        versionCount: eb('versionCount', '+', 1),
      }))
      .where('id', '=', id),
);

/** Gives a file outside the trash a new newest version. */
export async function addVersion(
  tree: WritableTree,
  file: Place,
  content: Content,
): Promise<FileItem> {
  requireRight(tree, file, 'files:write');
  const { db, now, actor } = tree;
  const { node, ancestors } = file;
  const { size } = content;
  const writer = node.writer === actor.subject ? node.writer : null;
  const [id, number] = [randomUUID(), node.lastNumber + 1];
  await defer(
    db,
    listAsOlder({ id: node.newestId, listedIn: node.parentId, sortKey: node.sortKey }),
  );
  await defer(
    db,
    setNewest({ id: node.id, newestId: id, lastNumber: number, size, updatedAt: now, writer }),
  );
  await countAddition(tree, ancestors, { bytes: size, versionCount: 1, entryCount: 1 });
  return insertVersion(tree, file, { id, number }, content);
}

const insertRow = prepared((db, version: Version) => db.insertInto('versions').values(version));

async function insertVersion(
  tree: WritableTree,
  file: Place,
  { id, number }: Pick<Version, 'id' | 'number'>,
  { blobId, size, etag, modifiedAt = null }: Content,
): Promise<FileItem> {
  const version: Version = {
    id,
    fileId: file.node.id,
    number,
    blobId,
    size,
    etag,
    batch: 0,
    createdBy: tree.actor.subject,
    arrivedIn: tree.write,
    updatedBy: null,
    updatedAt: tree.now,
    modifiedAt,
    listedIn: null,
    sortKey: null,
  };
  await defer(tree.db, insertRow(version));
  const added = { ...file, version };
  await recordChanges(tree, 'created', [added]);
  return added;
}

/** Gives a version outside the trash other bytes. It keeps its uuid and its number. */
export async function replaceBytes(
  tree: WritableTree,
  file: FileItem,
  blob: Content,
): Promise<FileItem> {
  requireRight(tree, file, 'files:write');
  const { db, now } = tree;
  const { node, version } = file;
  const isVersion = versionRows('id', '=', version.id);
  const columns = { modifiedAt: null, ...blob, updatedBy: tree.actor.subject, updatedAt: now };
  const bytes = blob.size - version.size;
  const shown = node.newestId === version.id && { size: blob.size, updatedAt: now };
  const writer = sql<string>`(select ${WRITER_OF_VERSIONS} from versions where "fileId" = ${node.id})`;

  await releaseBlobsOf(tree, isVersion);
  await defer(db, db.updateTable('versions').set(columns).where(isVersion));
  await defer(
    db,
    db
      .updateTable('nodes')
      .set({ bytes: node.bytes + bytes, writer, ...shown })
      .where('id', '=', node.id),
  );
  await countAddition(tree, file.ancestors, { bytes });
  await recordChanges(tree, 'updated', [file]);
  return { ...file, version: { ...version, ...columns } };
}

/** Releases the blobs of versions that are about to go, but for those that a duplicate shares. */
export function releaseBlobsOf(
  { db, now, actor }: Tree,
  picked: Expression<SqlBool>,
): Promise<void> {
  // Counted, since PostgreSQL takes quadratic time over a large `not in`.
  const unshared = db
    .selectFrom('versions')
    .select(({ fn }) => ['blobId', fn.max('size').as('size')])
    .where(picked)
    .groupBy('blobId')
    .having(({ eb, fn, selectFrom }) => {
      const sharers = selectFrom('versions as other')
        .select(fn.countAll().as('count'))
        .whereRef('other.blobId', '=', 'versions.blobId');
      return eb(fn.countAll(), '=', sharers);
    });
  return releaseBlobs(db, unshared, now, actor.rootId);
}

/** Deletes those of these files that have no version left. */
export function removeEmptyFiles({ db }: Tree, fileIds: Ids): Promise<void> {
  return defer(
    db,
    db
      .deleteFrom('nodes')
      .where('id', 'in', fileIds)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(selectFrom('versions').select('versions.id').whereRef('fileId', '=', 'nodes.id')),
        ),
      ),
  );
}
