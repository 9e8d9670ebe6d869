import { buffer } from 'node:stream/consumers';
import { baseName, copyName, guessKind } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { adoptBlob, type StoredBlob, storeBlob } from '../../blobs/lifecycle';
import { requireContentOfType } from '../../media/content-check';
import { type Language, Minifier } from '../../media/minify';
import { announceDownload } from '../../tree/downloads';
import { admitBlob } from '../../tree/intake';
import { type FileItem, isFile } from '../../tree/items';
import {
  findByUuid,
  getByPath,
  getFileByUuid,
  getParent,
  getReadableFile,
} from '../../tree/lookup';
import { createFolder, requireAllowedType, type Slot } from '../../tree/nodes';
import { parsePath } from '../../tree/paths';
import type { Node } from '../../tree/places';
import { fileLimit } from '../../tree/quota';
import { existsFor, requireMayAdd, requireRight } from '../../tree/rights';
import { prepareSlot, prepareSlotOfFile, requireVacant, slotOrCopy } from '../../tree/slots';
import { type ReadDeps, readTree, type StoreDeps } from '../../tree/transactions';
import type { Tree, WritableTree } from '../../tree/tree';
import { replaceBytes, saveBlob } from '../../tree/versions';
import { type Entry, type FileEntry, toFileEntry, writeEntry, writeFileEntry } from './entries';

/** The most that the editor's calls carry, in bytes of content. */
export const MAX_TEXT_SIZE = 10 * 1024 * 1024;

/** Creates an empty file or folder. */
export function createEntry(
  deps: StoreDeps,
  actor: Actor,
  input: { path: string; parent?: string; kind?: Node['kind']; private?: boolean },
): Promise<Entry> {
  const { path, parent, kind = guessKind(baseName(path)) } = input;
  const names = parsePath(path);
  async function freeSlot(tree: WritableTree): Promise<Slot> {
    const slot = await prepareSlot(tree, names, { from: await getParent(tree, parent) });
    requireMayAdd(tree, slot.parent, [slot.name], kind);
    await requireVacant(tree, slot);
    return input.private ? { ...slot, access: 'private' } : slot;
  }
  if (kind === 'file') {
    return writeText(deps, actor, '', async (tree, blob) =>
      saveBlob(tree, await freeSlot(tree), blob),
    );
  }
  return writeEntry(deps, actor, 'files:write', async (tree) =>
    createFolder(tree, await freeSlot(tree)),
  );
}

/** A version's entry, with its bytes in base64. */
export async function readContent(
  deps: ReadDeps & Deps<'blobs' | 'events'>,
  actor: Actor,
  uuid: string,
) {
  const { entry, file } = await readTree(deps, actor, 'files:read', async (tree) => {
    const file = await getReadableFile(tree, uuid);
    return { entry: toFileEntry(tree, file), file };
  });
  if (entry.size > MAX_TEXT_SIZE) throw tooLarge();
  const bytes = await buffer(await deps.blobs.read(file.version.blobId));
  announceDownload(deps, actor, file);
  return { ...entry, data: bytes.toString('base64') };
}

/** Names a version by its uuid, or by its file's path and its number. */
interface Saving {
  uuid?: string;
  path?: string;
  version?: number;
  content: string;
}

export function overwrite(
  deps: StoreDeps,
  actor: Actor,
  input: Saving & { etag?: string },
): Promise<FileEntry> {
  return writeText(deps, actor, input.content, async (tree, blob) => {
    const file = await (input.uuid ? getFileByUuid(tree, input.uuid) : getByNumber(tree, input));
    requireRight(tree, file, 'files:write');
    requireAllowedType(tree, file.node.name);
    if (input.etag !== undefined && input.etag !== file.version.etag) {
      throw new Refusal('stale_etag', 'Someone else has saved this file since you opened it.');
    }
    return replaceBytes(tree, file, blob);
  });
}

async function getByNumber(tree: Tree, { path = '', version: number }: Saving): Promise<FileItem> {
  const file = await getByPath(tree, path, 'file');
  const version = await tree.db
    .selectFrom('versions')
    .selectAll()
    .where((eb) => eb.and({ fileId: file.node.id, number, batch: 0 }))
    .executeTakeFirstOrThrow(() => new Refusal('not_found', `The file has no version ${number}.`));
  return { ...file, version };
}

/** Adds a version or, where the workspace keeps none, a copy. It never replaces anything. */
export function saveAsNew(
  deps: StoreDeps,
  actor: Actor,
  { uuid, path = '', content }: Saving,
): Promise<FileEntry> {
  const names = parsePath(path);
  return writeText(deps, actor, content, async (tree, blob) => {
    const { slot, isOwn } = await (uuid ? slotOfVersion(tree, uuid) : slotAtPath(tree, names));
    requireMayAdd(tree, slot.parent, [slot.name], 'file');
    if (isOwn && (tree.workspace.keepVersions || actor.limits.review))
      return saveBlob(tree, slot, blob);
    const free = await slotOrCopy(tree, slot, (nth) => copyName(slot.name, nth));
    return saveBlob(tree, { ...free, source: slot.source ?? free.source }, blob);
  });
}

/** A file that has gone to the trash is made anew, and never joins another that has its name. */
async function slotOfVersion(tree: Tree, uuid: string) {
  const source = await findByUuid(tree.db, uuid);
  if (!source || !isFile(source) || !existsFor(tree, source)) {
    throw new Refusal('not_found', 'The file has been deleted, or does not exist.');
  }
  const { parentId, name, batch } = source.node;
  const slot: Slot = { parent: await getParent(tree, parentId ?? undefined), name, source };
  return { slot, isOwn: batch === 0 };
}

async function slotAtPath(tree: WritableTree, names: readonly string[]) {
  return { slot: await prepareSlotOfFile(tree, names), isOwn: true };
}

const minifier = new Minifier();

export async function minifyText(
  actor: Actor,
  { value, mode }: { value: string; mode: Language },
  signal: AbortSignal,
) {
  requirePermission(actor, 'files:write');
  if (Buffer.byteLength(value) > MAX_TEXT_SIZE) throw tooLarge();
  return {
    minified: await minifier.minify(value, mode, { workspaceId: actor.workspaceId, signal }),
  };
}

async function writeText(
  deps: StoreDeps,
  actor: Actor,
  text: string,
  save: (tree: WritableTree, blob: StoredBlob) => Promise<FileItem>,
): Promise<FileEntry> {
  requirePermission(actor, 'files:write');
  const content = Buffer.from(text);
  const limit = Math.min(MAX_TEXT_SIZE, fileLimit({ config: deps.config, actor }).bytes);
  if (content.length > limit) throw tooLarge(limit);
  return admitBlob(deps, actor, async (blobId) => {
    const blob = await storeBlob(deps, blobId, [content], null);
    return writeFileEntry(deps, actor, async (tree) => {
      await adoptBlob(tree.db, blobId);
      const file = await save(tree, blob);
      if (actor.limits.checkContent) await requireContentOfType(file.node.name, content);
      return file;
    });
  });
}

function tooLarge(bytes = MAX_TEXT_SIZE): Refusal {
  return new Refusal('too_large', `The editor takes at most ${bytes} bytes of content.`, {
    details: { reason: 'too_many_bytes', value: bytes },
  });
}
