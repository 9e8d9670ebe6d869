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
import { type FileItem, parsePath } from './lookup';
import { firstFreeSlot, prepareSlot } from './nodes';
import { uploadLimit } from './quota';
import { readTree, type WritableTree, writeTree } from './tree';
import { saveBlob } from './versions';

/** Where an upload goes. */
export interface Destination {
  /** From the actor's root, the file's own name included. */
  names: readonly string[];
  /** Gives a taken name a number, instead of a new version or new bytes. */
  keepBoth: boolean;
}

/** Bytes first, then the row: no transaction is open while the content arrives. */
export async function uploadFile(deps: Deps, actor: Actor, form: FileForm): Promise<FileEntry> {
  const limit = await readTree(deps, actor, 'files:write', uploadLimit);
  return withNewBlob(deps, form.content, limit, async (blob) => {
    const fields = { name: baseName(form.fileName), ...(await form.fields()) };
    return commitUpload(deps, actor, parseDestination(actor, fields), blob);
  });
}

export function parseDestination(
  { limits }: Actor,
  { path, name, keepBoth }: { path?: string | null; name: string; keepBoth?: string | null },
): Destination {
  const problem = nameProblem(name.normalize('NFC'));
  if (problem) throw new Refusal('invalid_path', problem);
  return {
    names: parsePath(`${limits.dropFolder ?? ''}/${path ?? ''}/${name}`),
    keepBoth: keepBoth === 'true' || limits.dropFolder !== undefined,
  };
}

/** Makes a file of a pending blob. `alongside` runs in the same transaction. */
export function commitUpload(
  deps: Deps,
  actor: Actor,
  { names, keepBoth }: Destination,
  received: StoredBlob,
  alongside?: (tree: WritableTree, file: FileItem) => Promise<void>,
): Promise<FileEntry> {
  return withBestBlob(deps, actor, names.at(-1) ?? '', received, (blob) =>
    writeTree(deps, actor, 'files:write', async (tree) => {
      const { parent, name } = await prepareSlot(tree, names);
      const slot = keepBoth
        ? await firstFreeSlot(tree, parent, (nth) => numberedName(name, nth))
        : { parent, name };
      const file = await saveBlob(tree, slot, blob);
      await countUse(tree.db, actor);
      await alongside?.(tree, file);
      return toFileEntry(tree, file);
    }),
  );
}

/** Commits a smaller re-encoding in place of an image, where the workspace asks for that. */
async function withBestBlob(
  deps: Deps,
  actor: Actor,
  name: string,
  original: StoredBlob,
  commit: (blob: StoredBlob) => Promise<FileEntry>,
): Promise<FileEntry> {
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
