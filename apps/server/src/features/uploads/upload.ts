import { baseName } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { adoptBlob, type StoredBlob, storeBlob, withNewBlob } from '../../blobs/lifecycle';
import { readStart } from '../../blobs/read-start';
import { removeBlob } from '../../blobs/sweep';
import type { FileForm } from '../../http/multipart';
import { requireContentOfType, SAMPLE_BYTES } from '../../media/content-check';
import { isOptimizable } from '../../media/optimize-upload';
import { admitBlob } from '../../tree/intake';
import type { FileItem } from '../../tree/items';
import { pathOf } from '../../tree/places';
import { uploadLimit } from '../../tree/quota';
import { type ReadDeps, readTree, type StoreDeps } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';
import { saveBlob } from '../../tree/versions';
import type { Workspace } from '../../tree/workspace';
import { type FileEntry, writeFileEntry } from '../files/entries';
import { bindUploadKeys, countUse } from '../keys/upload-keys';
import { noteReceived } from '../shares/receipts';
import { annotateUpload } from './annotating';
import { type Destination, parseDestination, prepareDestination } from './destinations';
import { whileInTransit } from './in-transit';
import { measureBlob } from './measuring';
import { optimizeBlob } from './optimizing';
import { asSent } from './visitors';

/** An upload whose bytes have all arrived. */
interface Arrival {
  blob: StoredBlob;
  destination: Destination;
  /** With its settings, if they have been read for this request. */
  workspace?: Workspace;
  /** The request that brought the last of them, and when it began by `performance.now()`. */
  method: 'POST' | 'PATCH';
  startedAt: number;
  /** Refuses the upload if it is still waiting to be optimised when the server stops. */
  stopping?: AbortSignal;
}

/** Bytes first, then the row: no transaction is open while the content arrives. */
export async function uploadFile(
  deps: StoreDeps,
  actor: Actor,
  form: FileForm,
  stopping?: AbortSignal,
): Promise<FileEntry> {
  const startedAt = performance.now();
  return admitBlob(deps, actor, (blobId, tree) =>
    whileInTransit(tree, form.content, async (content) => {
      const blob = await storeBlob(deps, blobId, content, uploadLimit(tree));
      const { workspace } = tree;
      const fields = { filename: baseName(form.fileName), ...(await form.fields()) };
      const destination = { since: workspace.lastWrite, ...parseDestination(actor, fields) };
      return commitUpload(deps, actor, {
        blob,
        destination,
        workspace,
        method: 'POST',
        startedAt,
        stopping,
      });
    }),
  );
}

/** Makes a file of a pending blob, and reports the upload. `alongside` runs in the same transaction. */
export async function commitUpload(
  deps: StoreDeps,
  actor: Actor,
  arrival: Arrival,
  alongside?: (tree: WritableTree, file: FileItem) => Promise<void>,
): Promise<FileEntry> {
  const { destination } = arrival;
  const name = destination.names.at(-1) ?? '';
  if (actor.limits.checkContent)
    await requireContentOfType(name, await readStart(deps, arrival.blob, SAMPLE_BYTES));
  const dimensions = await measureBlob(deps, name, arrival.blob, actor.workspaceId);
  const { modifiedAt } = destination;
  let file!: FileItem;
  async function save(tree: WritableTree, blob: StoredBlob) {
    // These two come first, so that their checks share the trip that looks up the path.
    await adoptBlob(tree.db, blob.blobId);
    await countUse(tree.db, actor);
    const slot = await prepareDestination(tree, destination);
    file = await saveBlob(tree, slot, { modifiedAt, ...blob, ...dimensions });
    file = await annotateUpload(tree, file, destination);
    // The key's folder may have been made just now.
    if (actor.limits.dropFolder?.subpath) await bindUploadKeys(tree.db, actor.workspaceId);
    await noteReceived(tree, file);
    await alongside?.(tree, file);
    return file;
  }
  const toReply = (entry: FileEntry) => (actor.visit ? asSent(entry, destination.names) : entry);
  const { keepReply } = actor;
  const writer: Actor = keepReply
    ? { ...actor, keepReply: (db, entry) => keepReply(db, toReply(entry as FileEntry)) }
    : actor;
  const entry = await withOptimizedBlob(deps, actor, arrival, (blob) =>
    writeFileEntry(deps, writer, (tree) => save(tree, blob), destination),
  );

  reportUpload(deps, actor, file, arrival);
  return toReply(entry);
}

export function reportUpload(
  deps: Deps<'config' | 'clock' | 'events'>,
  actor: Actor,
  file: FileItem,
  arrival: Pick<Arrival, 'blob' | 'method' | 'startedAt'>,
): void {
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
    subject: actor.subject,
  });
}

/** Commits a smaller re-encoding in place of an image, where the workspace asks for that. */
async function withOptimizedBlob<Result>(
  deps: ReadDeps & Deps<'blobs' | 'log'>,
  actor: Actor,
  { blob: original, destination, workspace, stopping }: Arrival,
  commit: (blob: StoredBlob) => Promise<Result>,
): Promise<Result> {
  const name = destination.names.at(-1) ?? '';
  const optimizes = ({ optimizeOnUpload, devMode }: Workspace) => optimizeOnUpload && !devMode;
  const isWanted =
    !destination.asIs &&
    isOptimizable(name, original.size) &&
    optimizes(workspace ?? (await readTree(deps, actor, null, async (tree) => tree.workspace)));
  const requester = { workspaceId: actor.workspaceId, signal: stopping };
  const smaller =
    isWanted && (await optimizeBlob(deps, { name, blobId: original.blobId }, requester));
  if (!smaller) return commit(original);

  await removeBlob(deps, original.blobId);
  return withNewBlob(deps, [smaller], null, commit);
}
