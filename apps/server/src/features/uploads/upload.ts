import { buffer } from 'node:stream/consumers';
import { baseName } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { type StoredBlob, withNewBlob } from '../../blobs/lifecycle';
import { removeBlob } from '../../blobs/sweep';
import type { FileForm } from '../../http/multipart';
import { isOptimizable, optimizeUpload } from '../../media/optimize-upload';
import type { FileItem } from '../../tree/items';
import { pathOf } from '../../tree/places';
import { uploadLimit } from '../../tree/quota';
import { type ReadDeps, readTree, type StoreDeps } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';
import { saveBlob } from '../../tree/versions';
import { type FileEntry, writeEntry } from '../files/entries';
import { countUse } from '../keys/upload-keys';
import { type Destination, parseDestination, prepareDestination } from './destinations';

/** An upload whose bytes have all arrived. */
interface Arrival {
  blob: StoredBlob;
  destination: Destination;
  /** The request that brought the last of them, and when it began by `performance.now()`. */
  method: 'POST' | 'PATCH';
  startedAt: number;
}

/** Bytes first, then the row: no transaction is open while the content arrives. */
export async function uploadFile(
  deps: StoreDeps,
  actor: Actor,
  form: FileForm,
): Promise<FileEntry> {
  const startedAt = performance.now();
  const { limit, since } = await readTree(deps, actor, 'files:write', async (tree) => ({
    limit: await uploadLimit(tree),
    since: tree.workspace.lastWrite,
  }));
  return withNewBlob(deps, form.content, limit, async (blob) => {
    const fields = { filename: baseName(form.fileName), ...(await form.fields()) };
    const destination = { ...parseDestination(actor, fields), since };
    return commitUpload(deps, actor, { blob, destination, method: 'POST', startedAt });
  });
}

/** Makes a file of a pending blob, and reports the upload. `alongside` runs in the same transaction. */
export async function commitUpload(
  deps: StoreDeps,
  actor: Actor,
  arrival: Arrival,
  alongside?: (tree: WritableTree, file: FileItem) => Promise<void>,
): Promise<FileEntry> {
  const { destination } = arrival;
  let file!: FileItem;
  const entry = await withBestBlob(
    deps,
    actor,
    destination.names.at(-1) ?? '',
    arrival.blob,
    (blob) =>
      writeEntry(deps, actor, 'files:write', async (tree) => {
        const slot = await prepareDestination(tree, destination);
        file = await saveBlob(tree, slot, { ...blob, modifiedAt: destination.modifiedAt ?? null });
        await countUse(tree.db, actor);
        await alongside?.(tree, file);
        return file;
      }),
  );

  deps.events.emit('hit', {
    workspaceId: actor.workspaceId,
    at: deps.clock.now(),
    kind: 'upload',
    method: arrival.method,
    host: new URL(deps.config.publicUrl).hostname,
    path: pathOf(file),
    folderIds: file.ancestors.map(({ id }) => id),
    status: arrival.method === 'POST' ? 200 : 204,
    cache: 'BYPASS',
    duration: performance.now() - arrival.startedAt,
    sentBytes: 0,
    receivedBytes: arrival.blob.size,
    originalBytes: null,
  });
  return entry;
}

/** Commits a smaller re-encoding in place of an image, where the workspace asks for that. */
async function withBestBlob<Result>(
  deps: ReadDeps & Deps<'blobs' | 'log'>,
  actor: Actor,
  name: string,
  original: StoredBlob,
  commit: (blob: StoredBlob) => Promise<Result>,
): Promise<Result> {
  const isWanted =
    isOptimizable(name, original.size) &&
    (await readTree(
      deps,
      actor,
      null,
      async ({ workspace }) => workspace.optimizeOnUpload && !workspace.devMode,
    ));
  const smaller =
    isWanted && (await optimizeUpload(name, await buffer(await deps.blobs.read(original.blobId))));
  if (!smaller) return commit(original);

  await removeBlob(deps, original.blobId);
  return withNewBlob(deps, [smaller], null, commit);
}
