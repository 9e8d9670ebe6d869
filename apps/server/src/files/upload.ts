import { buffer } from 'node:stream/consumers';
import { baseName, nameProblem, numberedName } from '@stowage/api-client/rules';
import type { Actor } from '../actor';
import { type StoredBlob, withNewBlob } from '../blobs/lifecycle';
import { removeBlob } from '../blobs/sweep';
import { isOptimizable, optimizeUpload } from '../delivery/optimize-upload';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import type { FileForm } from '../http/multipart';
import { countUse } from '../keys/upload-keys';
import { type FileEntry, toFileEntry } from './entries';
import type { FileItem } from './items';
import { prepareSlot, slotOrCopy } from './nodes';
import { parsePath } from './paths';
import { isPrivate, pathOf } from './places';
import { uploadLimit } from './quota';
import { readTree, type WritableTree, writeTree } from './tree';
import { saveBlob } from './versions';

/** Where an upload goes. */
interface Destination {
  /** From the actor's root, the file's own name included. */
  names: readonly string[];
  /** Gives a taken name a number, instead of a new version or new bytes. */
  keepBoth: boolean;
  /** The folder was private when the upload began, so the file is too, whatever has become of it. */
  wasPrivate?: boolean;
}

/** An upload whose bytes have all arrived. */
interface Arrival {
  blob: StoredBlob;
  destination: Destination;
  /** The request that brought the last of them, and when it began by `performance.now()`. */
  method: 'POST' | 'PATCH';
  startedAt: number;
}

/** Bytes first, then the row: no transaction is open while the content arrives. */
export async function uploadFile(deps: Deps, actor: Actor, form: FileForm): Promise<FileEntry> {
  const startedAt = performance.now();
  const limit = await readTree(deps, actor, 'files:write', uploadLimit);
  return withNewBlob(deps, form.content, limit, async (blob) => {
    const fields = { filename: baseName(form.fileName), ...(await form.fields()) };
    const destination = parseDestination(actor, fields);
    return commitUpload(deps, actor, { blob, destination, method: 'POST', startedAt });
  });
}

export function parseDestination(
  { limits }: Actor,
  { path, filename, keepBoth }: Partial<Record<'path' | 'filename' | 'keepBoth', string | null>>,
): Destination {
  if (!filename) throw new Refusal('invalid_path', 'The upload needs a "filename".');
  const problem = nameProblem(filename.normalize('NFC'));
  if (problem) throw new Refusal('invalid_path', problem);
  return {
    names: parsePath(`${limits.dropFolder ?? ''}/${path ?? ''}/${filename}`),
    keepBoth: keepBoth === 'true' || limits.dropFolder !== undefined,
  };
}

/** Makes a file of a pending blob, and reports the upload. `alongside` runs in the same transaction. */
export async function commitUpload(
  deps: Deps,
  actor: Actor,
  arrival: Arrival,
  alongside?: (tree: WritableTree, file: FileItem) => Promise<void>,
): Promise<FileEntry> {
  const { names, keepBoth, wasPrivate } = arrival.destination;
  const { file, entry } = await withBestBlob(
    deps,
    actor,
    names.at(-1) ?? '',
    arrival.blob,
    (blob) =>
      writeTree(deps, actor, 'files:write', async (tree) => {
        const wanted = await prepareSlot(tree, names);
        const slot = keepBoth
          ? await slotOrCopy(tree, wanted, (nth) => numberedName(wanted.name, nth))
          : wanted;
        const isExposed = wasPrivate && !isPrivate(slot.parent);
        const saved = await saveBlob(tree, isExposed ? { ...slot, access: 'private' } : slot, blob);
        await countUse(tree.db, actor);
        await alongside?.(tree, saved);
        return { file: saved, entry: toFileEntry(tree, saved) };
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
  deps: Deps,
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
