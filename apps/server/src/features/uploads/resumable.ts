import { splitPath } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import {
  type Content,
  PENDING_GRACE,
  type StoredBlob,
  storeBlob,
  withNewBlob,
} from '../../blobs/lifecycle';
import type { Db } from '../../db/tables';
import { concurrentTransaction } from '../../db/transactions';
import { admitBlob } from '../../tree/intake';
import { findByNames, findDeepestFolder, getFileByUuid, getParent } from '../../tree/lookup';
import { requireAllowedType, takenBy } from '../../tree/nodes';
import { isPrivate } from '../../tree/places';
import { fileLimit, requireFewFiles } from '../../tree/quota';
import { cancelReservation, redeemReservation, reserve } from '../../tree/reservations';
import { requireMayAdd, requireRight } from '../../tree/rights';
import { type ReadDeps, readTree, type StoreDeps, writeTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { type FileEntry, toFileEntry } from '../files/entries';
import { requireUploadMayAnnotate } from './annotating';
import { ifTakenBy, parseDestination } from './destinations';
import { advance, joinParts, keepPart, partsOf, removeParts } from './parts';
import type { UploadTable } from './tables';
import { commitUpload } from './upload';
import { asSent } from './visitors';

/** Counted from its creation, so that it has expired before the sweeper takes any of its parts. */
export const UPLOAD_LIFETIME = PENDING_GRACE;

/** For one subject in one root. */
export const MAX_UNFINISHED = 1000;

export type Metadata = Record<string, string | null>;

/** Reserves the quota, after refusing whatever is sure to be refused in the end. */
export async function beginUpload(
  deps: StoreDeps,
  actor: Actor,
  { id, size, metadata }: { id: string; size: number; metadata: Metadata },
): Promise<void> {
  const destination = parseDestination(actor, metadata);
  const { parent, names } = destination;
  await writeTree(deps, actor, 'files:write', async (tree) => {
    const limit = fileLimit(tree);
    if (size > limit.bytes) throw limit.refusal();
    requireAllowedType(tree, names.at(-1) ?? '');
    const from = await getParent(tree, parent);
    const { folder, subpath } = await findDeepestFolder(tree.db, from, names.slice(0, -1));
    const rest = [...splitPath(subpath), ...names.slice(-1)];
    requireMayAdd(tree, folder, rest, 'file');
    const occupant = await findByNames(tree.db, folder, rest);
    const ifTaken = ifTakenBy(tree, occupant, destination);
    if (occupant && ifTaken === 'fail') throw takenBy(tree, occupant);
    const joins = occupant?.node.kind === 'file' && ifTaken === 'version';
    if (joins) {
      requireRight(tree, occupant, 'files:write');
      await requireUploadMayAnnotate(tree, occupant, destination);
    } else await requireFewFiles(tree, rest.length);
    const replaces = joins && !tree.workspace.keepVersions && !actor.limits.review;
    const expiresAt = tree.now + UPLOAD_LIFETIME;
    await requireFewUnfinished(tree);
    await reserve(tree, { id, size, expiresAt }, replaces ? occupant.node.size : undefined);
    await tree.db
      .insertInto('uploads')
      .values({
        ...ownerOf(actor),
        id,
        size,
        received: 0,
        folderId: folder.node.id,
        subpath: rest.join('/'),
        wasPrivate: isPrivate(occupant ?? folder) ? 1 : 0,
        metadata: JSON.stringify(metadata),
        expiresAt,
      })
      .execute();
  });
  if (size === 0) await appendToUpload(deps, actor, { id, start: 0, content: [] });
}

async function requireFewUnfinished({ db, actor, now }: Tree): Promise<void> {
  const { count } = await unfinishedOf(db, actor, now)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  if (count < MAX_UNFINISHED) return;
  throw new Refusal(
    'quota_exceeded',
    `A caller can have at most ${MAX_UNFINISHED} unfinished resumable uploads. Finish or cancel one first.`,
    { details: { reason: 'too_many', value: MAX_UNFINISHED } },
  );
}

export function unfinishedOf(db: Db, actor: Actor, now: number) {
  return db
    .selectFrom('uploads')
    .where((eb) => eb.and(ownerOf(actor)))
    .where('versionId', 'is', null)
    .where('expiresAt', '>', now);
}

/** To anyone but the subject and root that began it, an upload doesn't exist. */
export function getUpload(
  { db, clock }: Deps<'db' | 'clock'>,
  actor: Actor,
  id: string,
): Promise<UploadTable> {
  requirePermission(actor, 'files:write');
  return db
    .selectFrom('uploads')
    .selectAll()
    .where((eb) => eb.and({ ...ownerOf(actor), id }))
    .where('expiresAt', '>', clock.now())
    .executeTakeFirstOrThrow(
      () => new Refusal('not_found', 'There is no such upload, or it has expired.'),
    );
}

/**
 * Stores one part, and commits the file if it is the last. Returns the bytes received in all.
 * @param stopping Breaks off the joining of the parts, which are then kept.
 */
export async function appendToUpload(
  deps: StoreDeps,
  actor: Actor,
  { id, start, content }: { id: string; start: number; content: Content },
  stopping?: AbortSignal,
): Promise<number> {
  const startedAt = performance.now();
  const upload = await getUpload(deps, actor, id);
  if (upload.versionId) return upload.size;
  const commit = (blob: StoredBlob) =>
    commitUpload(
      deps,
      actor,
      { blob, destination: destinationOf(actor, upload), method: 'PATCH', startedAt, stopping },
      async (tree, { version }) => {
        await advance(tree.db, id, start, { received: upload.size, versionId: version.id });
        await redeemReservation(tree, id);
      },
    );

  const part = await admitBlob(deps, actor, async (blobId) => {
    const blob = await storeBlob(deps, blobId, content, null);
    if (blob.size === upload.size) await commit(blob);
    return { ...blob, start };
  });
  const end = start + part.size;
  if (end < upload.size) await keepPart(deps, id, part, end);
  else if (start > 0) {
    const parts = [...(await partsOf(deps.db, id)), part];
    await withNewBlob(deps, joinParts(deps, parts, stopping), null, commit).catch(async (error) => {
      // A full offset always means a file, so the last byte must be sent again. If another request
      // has finished the upload and taken its parts away, this throws that as the cause.
      await keepPart(deps, id, part, end - 1);
      throw error;
    });
    await removeParts(deps, parts);
  }
  return end;
}

/** Frees the reservation and the parts. A file that it has made stays. */
export async function endUpload(
  deps: Deps<'db' | 'blobs' | 'clock'>,
  actor: Actor,
  id: string,
): Promise<void> {
  await getUpload(deps, actor, id);
  await discardUpload(deps, id);
}

export async function discardUpload(deps: Deps<'db' | 'blobs'>, id: string): Promise<void> {
  const parts = await partsOf(deps.db, id);
  await concurrentTransaction(deps.db).execute(async (db) => {
    await db.deleteFrom('uploads').where('id', '=', id).execute();
    await cancelReservation(db, id);
  });
  await removeParts(deps, parts);
}

/** The file that an upload has made. Its uploader may see it, even without `files:read`. */
export async function getUploadedEntry(
  deps: ReadDeps,
  actor: Actor,
  id: string,
): Promise<FileEntry> {
  const { versionId, metadata } = await getUpload(deps, actor, id);
  if (!versionId) throw new Refusal('not_found', 'The upload is not finished.');
  const entry = await readTree(deps, actor, null, async (tree) =>
    toFileEntry(tree, await getFileByUuid(tree, versionId)),
  );
  return actor.visit ? asSent(entry, parseDestination(actor, JSON.parse(metadata)).names) : entry;
}

function destinationOf(actor: Actor, { metadata, folderId, subpath, wasPrivate }: UploadTable) {
  return {
    ...parseDestination(actor, JSON.parse(metadata)),
    ...(folderId && { parent: folderId, names: splitPath(subpath) }),
    wasPrivate: wasPrivate === 1,
  };
}

function ownerOf({ workspaceId, rootId, subject }: Actor) {
  return { workspaceId, rootId, subject };
}
