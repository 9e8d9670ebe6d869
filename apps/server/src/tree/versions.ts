import { randomUUID } from 'node:crypto';
import {
  type Expression,
  type ExpressionBuilder,
  expressionBuilder,
  type SqlBool,
  sql,
} from 'kysely';
import { SECOND } from '../base/clock';
import { Refusal } from '../base/errors';
import { releaseBlobs, type StoredBlob } from '../blobs/lifecycle';
import { prepared } from '../db/prepared';
import type { Tables } from '../db/tables';
import { defer } from '../db/trips';
import { annotate } from './annotations';
import { recordChanges } from './change-log';
import { type FileItem, isFile } from './items';
import { withNewest, withServed } from './lookup';
import { insertNode, requireAllowedType, type Slot } from './nodes';
import type { Node, Place, Version } from './places';
import { requireRight } from './rights';
import { findOccupant } from './slots';
import { countAddition, type Ids, WRITER_OF_VERSIONS } from './tallies';
import type { Tree, WritableTree } from './tree';

export const versionRows: ExpressionBuilder<Tables, 'versions'> = expressionBuilder();

/** A version's bytes, and what goes with them. Another version is one, so a copy is as pending. */
export type Content = StoredBlob &
  Partial<Pick<Version, 'modifiedAt' | 'width' | 'height' | 'status' | 'reason'>>;

function columnsOf({ actor }: Tree, content: Content) {
  const { blobId, size, etag, modifiedAt = null, width = 0, height = 0 } = content;
  const { status = 'available', reason = null } = actor.limits.review
    ? ({ status: 'pending', reason: null } as const)
    : content;
  return { blobId, size, etag, modifiedAt, width, height, status, reason };
}

/** Puts an adopted blob in a slot: as a new file, as a new version, or in place of the newest. */
export async function saveBlob(tree: WritableTree, slot: Slot, blob: Content): Promise<FileItem> {
  const occupant = await findOccupant(tree, slot, 'file');
  if (!occupant) return addFile(tree, slot, blob);

  requireAllowedType(tree, slot.name);
  // What is held back never displaces what is served, nor its metadata.
  const isHeldBack = columnsOf(tree, blob).status !== 'available';
  const { metadata } = tree.actor;
  const keepsMetadata = metadata && isHeldBack && isFile(await withServed(tree.db, occupant));
  const file = keepsMetadata ? occupant : await annotate(tree, occupant, { metadata });
  if (tree.workspace.keepVersions || isHeldBack) return addVersion(tree, file, blob);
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
  const { metadata, limits } = tree.actor;
  const expiresAt = limits.temporary ? tree.now + limits.temporary * SECOND : null;
  const annotated = await annotate(tree, file, { metadata, expiresAt });
  return insertVersion(tree, annotated, { id, number: 1 }, content);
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
  content: Content,
): Promise<FileItem> {
  const version: Version = {
    id,
    fileId: file.node.id,
    number,
    ...columnsOf(tree, content),
    batch: 0,
    createdBy: tree.actor.subject,
    arrivedIn: tree.write,
    updatedBy: null,
    updatedAt: tree.now,
    listedIn: null,
    sortKey: null,
  };
  await defer(tree.db, insertRow(version));
  const added = { node: file.node, ancestors: file.ancestors, version };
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
  if (tree.actor.limits.review) {
    throw new Refusal(
      'forbidden',
      'What this token writes is reviewed, so save it as a new version.',
    );
  }
  const { db, now } = tree;
  const { node, version } = file;
  const isVersion = versionRows('id', '=', version.id);
  const columns = { ...columnsOf(tree, blob), updatedBy: tree.actor.subject, updatedAt: now };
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
  { db, now, actor }: Pick<Tree, 'db' | 'now'> & { actor: { rootId: string } },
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

/** Deletes versions, and those of their files that are then left with none. */
export async function removeVersions(
  tree: Tree,
  picked: Expression<SqlBool>,
  fileIds: Ids,
): Promise<void> {
  await releaseBlobsOf(tree, picked);
  await tree.db.deleteFrom('versions').where(picked).execute();
  await removeEmptyFiles(tree, fileIds);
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
