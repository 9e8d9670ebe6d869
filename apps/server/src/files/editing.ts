import { buffer } from 'node:stream/consumers';
import { baseName, copyName, guessKind } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../actor';
import { adoptBlob, type StoredBlob, withNewBlob } from '../blobs/lifecycle';
import { type Language, minify } from '../delivery/minify';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { type Entry, type FileEntry, toEntry, toFileEntry } from './entries';
import type { FileItem } from './items';
import { getByPath, getFileByUuid } from './lookup';
import { createFolder, prepareSlot, requireAllowedType, requireFree, slotOrCopy } from './nodes';
import { parsePath } from './paths';
import type { Node } from './places';
import { readTree, type WritableTree, writeTree } from './tree';
import { replaceBytes, saveBlob } from './versions';

/** The most that the editor's calls carry, in bytes of content. */
export const MAX_TEXT_SIZE = 10 * 1024 * 1024;

/** Creates an empty file or folder. */
export function createEntry(
  deps: Deps,
  actor: Actor,
  { path, kind = guessKind(baseName(path)) }: { path: string; kind?: Node['kind'] },
): Promise<Entry> {
  const names = parsePath(path);
  async function freeSlot(tree: WritableTree) {
    const slot = await prepareSlot(tree, names);
    await requireFree(tree, slot.parent, [slot.name]);
    return slot;
  }
  if (kind === 'file') {
    return writeText(deps, actor, '', async (tree, blob) =>
      saveBlob(tree, await freeSlot(tree), blob),
    );
  }
  return writeTree(deps, actor, 'files:write', async (tree) =>
    toEntry(tree, await createFolder(tree, await freeSlot(tree))),
  );
}

/** A version's entry, with its bytes in base64. */
export async function readContent(deps: Deps, actor: Actor, uuid: string) {
  const { entry, version } = await readTree(deps, actor, 'files:read', async (tree) => {
    const file = await getFileByUuid(tree, uuid);
    return { entry: toFileEntry(tree, file), version: file.version };
  });
  if (version.size > MAX_TEXT_SIZE) throw tooLarge();
  const bytes = await buffer(await deps.blobs.read(version.blobId));
  return { ...entry, data: bytes.toString('base64') };
}

export function overwrite(
  deps: Deps,
  actor: Actor,
  input: { path: string; content: string; version: number; etag?: string },
): Promise<FileEntry> {
  return writeText(deps, actor, input.content, async (tree, blob) => {
    const file = await getByPath(tree, input.path, 'file');
    requireAllowedType(tree, file.node.name);
    const version = await tree.db
      .selectFrom('versions')
      .selectAll()
      .where((eb) => eb.and({ fileId: file.node.id, number: input.version, batch: 0 }))
      .executeTakeFirstOrThrow(
        () => new Refusal('not_found', `The file has no version ${input.version}.`),
      );
    if (input.etag !== undefined && input.etag !== version.etag) {
      throw new Refusal('stale_etag', 'Someone else has saved this file since you opened it.');
    }
    await adoptBlob(tree.db, blob.blobId);
    return replaceBytes(tree, { ...file, version }, blob);
  });
}

/** Adds a version or, where the workspace keeps none, a copy. It never replaces anything. */
export function saveAsNew(
  deps: Deps,
  actor: Actor,
  { path, content }: { path: string; content: string },
): Promise<FileEntry> {
  const names = parsePath(path);
  return writeText(deps, actor, content, async (tree, blob) => {
    const slot = await prepareSlot(tree, names);
    if (tree.workspace.keepVersions) return saveBlob(tree, slot, blob);
    return saveBlob(tree, await slotOrCopy(tree, slot, (nth) => copyName(slot.name, nth)), blob);
  });
}

export async function minifyText(actor: Actor, { value, mode }: { value: string; mode: Language }) {
  requirePermission(actor, 'files:write');
  if (Buffer.byteLength(value) > MAX_TEXT_SIZE) throw tooLarge();
  return { minified: await minify(value, mode) };
}

async function writeText(
  deps: Deps,
  actor: Actor,
  text: string,
  save: (tree: WritableTree, blob: StoredBlob) => Promise<FileItem>,
): Promise<FileEntry> {
  requirePermission(actor, 'files:write');
  const bytes = Math.min(MAX_TEXT_SIZE, deps.config.maxFileSize);
  return withNewBlob(deps, [Buffer.from(text)], { bytes, refusal: tooLarge(bytes) }, (blob) =>
    writeTree(deps, actor, 'files:write', async (tree) =>
      toFileEntry(tree, await save(tree, blob)),
    ),
  );
}

function tooLarge(bytes = MAX_TEXT_SIZE): Refusal {
  return new Refusal('too_large', `The editor takes at most ${bytes} bytes of content.`);
}
