import { splitPath } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../actor';
import { type Content, PENDING_GRACE, type StoredBlob, withNewBlob } from '../blobs/lifecycle';
import { removeBlob } from '../blobs/sweep';
import type { Db } from '../db/tables';
import { concurrentTransaction } from '../db/transactions';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { parseDestination } from '../files/destinations';
import { type FileEntry, toFileEntry } from '../files/entries';
import { findAnchor, findByNames, getFileByUuid, getParent } from '../files/lookup';
import { requireAllowedType, takenBy } from '../files/nodes';
import { isPrivate } from '../files/places';
import { fileLimit, requireRoom } from '../files/quota';
import { readTree, writeTree } from '../files/tree';
import { commitUpload } from '../files/upload';
import type { UploadTable } from './tables';

/** Counted from its creation, so that it has expired before the sweeper takes any of its parts. */
export const UPLOAD_LIFETIME = PENDING_GRACE;

type Metadata = Record<string, string | null>;

/** Reserves the quota, after refusing whatever is sure to be refused in the end. */
export async function beginUpload(
  deps: Deps,
  actor: Actor,
  { id, size, metadata }: { id: string; size: number; metadata: Metadata },
): Promise<void> {
  const { parent, names, ifTaken } = parseDestination(actor, metadata);
  await writeTree(deps, actor, 'files:write', async (tree) => {
    const limit = fileLimit(tree);
    if (size > limit.bytes) throw limit.refusal;
    requireAllowedType(tree, names.at(-1) ?? '');
    const from = await getParent(tree, parent);
    const { folder, subpath } = await findAnchor(tree.db, from, names.slice(0, -1));
    const rest = [...splitPath(subpath), ...names.slice(-1)];
    const occupant = await findByNames(tree.db, folder, rest);
    if (occupant && ifTaken === 'fail') throw takenBy(tree, occupant);
    const replaces =
      occupant?.node.kind === 'file' && ifTaken === 'version' && !tree.workspace.keepVersions;
    await requireRoom(tree, size - (replaces ? occupant.node.size : 0));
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
        expiresAt: tree.now + UPLOAD_LIFETIME,
      })
      .execute();
  });
  if (size === 0) await appendToUpload(deps, actor, id, 0, []);
}

/** To anyone but the subject and root that began it, an upload doesn't exist. */
export function getUpload({ db, clock }: Deps, actor: Actor, id: string): Promise<UploadTable> {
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

/** Stores one part, and commits the file if it is the last. Returns the bytes received in all. */
export async function appendToUpload(
  deps: Deps,
  actor: Actor,
  id: string,
  start: number,
  content: Content,
): Promise<number> {
  const startedAt = performance.now();
  const upload = await getUpload(deps, actor, id);
  if (upload.versionId) return upload.size;

  const { blobId, size } = await withNewBlob(deps, content, null, async (part) => {
    if (start + part.size === upload.size) await finish(deps, actor, upload, part, startedAt);
    else if (part.size === 0) await removeBlob(deps, part.blobId);
    return part;
  });
  const end = start + size;
  if (end === start || end === upload.size) return end;

  // A commit whose answer is lost may have gone through, so a failure leaves the part to the sweeper.
  await concurrentTransaction(deps.db).execute(async (db) => {
    await advance(db, id, start, { received: end });
    await db.insertInto('uploadParts').values({ uploadId: id, start, blobId }).execute();
  });
  return end;
}

/** Frees the reservation and the parts. A file that it has made stays. */
export async function endUpload(deps: Deps, actor: Actor, id: string): Promise<void> {
  await getUpload(deps, actor, id);
  const parts = await partsOf(deps.db, id);
  await deps.db.deleteFrom('uploads').where('id', '=', id).execute();
  for (const blobId of parts) await removeBlob(deps, blobId);
}

/** The file that an upload has made. Its uploader may see it, even without `files:read`. */
export async function getUploadedEntry(deps: Deps, actor: Actor, id: string): Promise<FileEntry> {
  const { versionId } = await getUpload(deps, actor, id);
  if (!versionId) throw new Refusal('not_found', 'The upload is not finished.');
  return readTree(deps, actor, null, async (tree) =>
    toFileEntry(tree, await getFileByUuid(tree, versionId)),
  );
}

/** The last part counts as received only with the commit, so a full offset always means a file. */
async function finish(
  deps: Deps,
  actor: Actor,
  upload: UploadTable,
  last: StoredBlob,
  startedAt: number,
): Promise<void> {
  const start = upload.size - last.size;
  const destination = {
    ...parseDestination(actor, JSON.parse(upload.metadata)),
    ...(upload.folderId && { parent: upload.folderId, names: splitPath(upload.subpath) }),
    wasPrivate: upload.wasPrivate === 1,
  };
  const commit = (blob: StoredBlob) =>
    commitUpload(
      deps,
      actor,
      { blob, destination, method: 'PATCH', startedAt },
      ({ db }, { version }) =>
        advance(db, upload.id, start, { received: upload.size, versionId: version.id }),
    );
  if (start === 0) return void (await commit(last));

  const parts = [...(await partsOf(deps.db, upload.id)), last.blobId];
  async function* joined() {
    for (const blobId of parts) yield* await deps.blobs.read(blobId);
  }
  await withNewBlob(deps, joined(), null, commit).catch(async (error) => {
    // Another request that has finished the upload has taken its parts away, and that is the cause.
    await advance(deps.db, upload.id, start, { received: start });
    throw error;
  });
  for (const blobId of parts) await removeBlob(deps, blobId);
}

/** Of two requests that bring the same bytes, the second is refused here. */
async function advance(db: Db, id: string, from: number, to: Partial<UploadTable>): Promise<void> {
  await db
    .updateTable('uploads')
    .set(to)
    .where((eb) => eb.and({ id, received: from }))
    .where('versionId', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(
      () => new Refusal('offset_mismatch', 'Another request has moved the upload on, or ended it.'),
    );
}

async function partsOf(db: Db, id: string): Promise<string[]> {
  const parts = await db
    .selectFrom('uploadParts')
    .select('blobId')
    .where('uploadId', '=', id)
    .orderBy('start')
    .execute();
  return parts.map(({ blobId }) => blobId);
}

function ownerOf({ workspaceId, rootId, subject }: Actor) {
  return { workspaceId, rootId, subject };
}
