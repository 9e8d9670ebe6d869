import { baseName, nameProblem, numberedName } from '@stowage/api-client/rules';
import type { Actor } from '../actor';
import { type StoredBlob, withNewBlob } from '../blobs/lifecycle';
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
  const limit = await readTree(deps, actor, 'files:write', async (tree) => uploadLimit(tree));
  return withNewBlob(deps, form.content, limit, async (blob) => {
    const destination = parseDestination(actor, {
      name: baseName(form.fileName),
      ...(await form.fields()),
    });
    return writeTree(deps, actor, 'files:write', async (tree) =>
      toFileEntry(tree, await placeUpload(tree, destination, blob)),
    );
  });
}

export function parseDestination(
  { limits }: Actor,
  { path = '/', name, keepBoth }: { path?: string; name: string; keepBoth?: string },
): Destination {
  const problem = nameProblem(name.normalize('NFC'));
  if (problem) throw new Refusal('invalid_path', problem);
  return {
    names: parsePath(`${limits.dropFolder ?? ''}/${path}/${name}`),
    keepBoth: keepBoth === 'true' || limits.dropFolder !== undefined,
  };
}

export async function placeUpload(
  tree: WritableTree,
  { names, keepBoth }: Destination,
  blob: StoredBlob,
): Promise<FileItem> {
  const { parent, name } = await prepareSlot(tree, names);
  const slot = keepBoth
    ? await firstFreeSlot(tree, parent, (nth) => numberedName(name, nth))
    : { parent, name };
  await countUse(tree.db, tree.actor);
  return saveBlob(tree, slot, blob);
}
