import { encodePath, type Permission } from '@stowage/api-client/rules';
import type { z } from 'zod';
import type { Actor } from '../../base/actor';
import { contentTypeOf, needsConverting, PDF_TYPE } from '../../media/content-types';
import { isPrivateKey, metadataOf, tagsOf } from '../../tree/annotations';
import { type FileItem, type Item, isFile, isOn, type Side, uuidOf } from '../../tree/items';
import { asVisited, getById, getByPath, getByUuid, withNewest } from '../../tree/lookup';
import { isPrivate, lineageOf, namesOf, type Place, pathOf } from '../../tree/places';
import { enforcePrivacy } from '../../tree/privacy';
import {
  guardsOf,
  isListed,
  isPartlyHidden,
  isReleasedTo,
  requireRight,
  rightsIn,
} from '../../tree/rights';
import type { FilePath } from '../../tree/slots';
import {
  type ReadDeps,
  readTree,
  type WriteDeps,
  writeContent,
  writeTree,
} from '../../tree/transactions';
import type { OnExposure, Tree, WritableTree } from '../../tree/tree';
import { signedUrl, stableExpiry, versionUrl } from '../../tree/urls';
import { markShared } from '../shares/sight';
import type { EntryBody } from './schemas';

export type Entry = z.infer<typeof EntryBody>;

export type FileEntry = Extract<Entry, { kind: 'file' }>;

const UNTOLD_TALLIES = { size: null, updatedAt: null, holdsLocks: false };

/** A link shares names and bytes, and nothing of how a team keeps them. */
const UNTOLD_TO_VISITORS = {
  createdBy: '',
  access: 'inherit' as const,
  private: false,
  tags: [],
  metadata: {},
  locked: false,
  retainUntil: null,
};

/** Makes a change as `writeTree` does, and describes the item that it gives as it is committed. */
export function writeEntry<Written extends Item>(
  deps: WriteDeps,
  actor: Actor,
  permission: Permission | null,
  change: (tree: WritableTree) => Promise<Written>,
  onExposure?: OnExposure,
) {
  return writeTree(deps, actor, permission, described(change), onExposure);
}

/** The same, as `writeContent` does. */
export function writeFileEntry(
  deps: WriteDeps,
  actor: Actor,
  change: (tree: WritableTree) => Promise<FileItem>,
  path?: FilePath,
): Promise<FileEntry> {
  return writeContent(deps, actor, described(change), path);
}

function described<Written extends Item>(change: (tree: WritableTree) => Promise<Written>) {
  return async (tree: WritableTree) => {
    const item = await change(tree);
    const isStale = await enforcePrivacy(tree);
    const entry = toEntry(tree, isStale ? await getByUuid(tree, uuidOf(item)) : item);
    await tree.actor.keepReply?.(tree.db, entry);
    return entry as Written extends FileItem ? FileEntry : Entry;
  };
}

export function getEntry(
  deps: ReadDeps,
  actor: Actor,
  { id, uuid, path = '/' }: { id?: string; uuid?: string; path?: string },
): Promise<Entry> {
  return readTree(deps, actor, 'files:read', async (tree) => {
    let item: Item;
    if (id) item = await getById(tree, id);
    else if (uuid) item = await getByUuid(tree, uuid);
    else item = await asVisited(tree, await withNewest(tree.db, await getByPath(tree, path)));
    if (!isListed(tree, item)) requireRight(tree, item, 'files:read');
    const entry = toEntry(tree, item);
    await markShared(tree, [entry]);
    return entry;
  });
}

/** `side` matters for a folder, which shows in the trash too when something below it is there. */
export function toEntry(tree: Tree, item: Item, side: Side = 'live'): Entry {
  return isFile(item) ? toFileEntry(tree, item) : toFolderEntry(tree, item, side);
}

export function toFolderEntry(tree: Tree, folder: Place, side: Side = 'live') {
  const { bytes, trashBytes, lockCount, locked } = folder.node;
  return {
    kind: 'folder' as const,
    ...describe(tree, folder, side),
    label: folder.node.label,
    canInside: [...rightsIn(tree, folder).permissions],
    size: side === 'live' ? bytes : trashBytes,
    holdsLocks: side === 'live' && lockCount > locked,
    ...((tree.actor.visit || isPartlyHidden(tree, folder)) && UNTOLD_TALLIES),
    ...(tree.actor.visit && UNTOLD_TO_VISITORS),
    ...(tree.actor.visit && folder.node.id === tree.root.node.id && { label: null }),
  };
}

export function toFileEntry(tree: Tree, file: FileItem): FileEntry {
  const { node, version } = file;
  const isLive = isOn('live', file);
  const isReleased = isReleasedTo(tree, file);
  const url = isLive && isReleased ? urlOf(tree, file) : null;
  const contentType = contentTypeOf(node.name);
  const described = describe(tree, file);
  // Not a spread, which V8 is slow to add to. This runs for every row of a listing.
  const entry = Object.assign(described, {
    kind: 'file' as const,
    size: version.size,
    version: version.number,
    contentType,
    etag: version.etag,
    updatedBy: version.updatedBy ?? version.createdBy,
    modifiedAt:
      version.modifiedAt === null
        ? described.updatedAt
        : new Date(version.modifiedAt).toISOString(),
    width: version.width || null,
    height: version.height || null,
    status: version.status,
    reason: isReleased || version.createdBy === tree.actor.subject ? version.reason : null,
    expiresAt: node.purgeAt === null ? null : new Date(node.purgeAt).toISOString(),
    url,
    thumbnailUrl: url && version.size > 0 ? thumbnailUrlOf(url, contentType) : null,
    latestUrl: isLive && isPublic(file) ? latestUrlOf(tree, file) : null,
  });
  if (!tree.actor.visit) return entry;
  const addresses = tree.actor.visit.mode === 'upload' && { url: null, thumbnailUrl: null };
  const untold = { updatedBy: '', reason: null, expiresAt: null, latestUrl: null };
  return { ...entry, ...UNTOLD_TO_VISITORS, ...untold, ...addresses };
}

function describe(tree: Tree, item: Item, side?: Side) {
  const names = namesOf(item, tree.root);
  const { can, locked, retainUntil } = guardsOf(tree, item, side);
  const { tags, metadata, pathLabels } = annotationsOf(tree, item);
  const { id, updatedAt, createdBy } = item.version ?? item.node;
  return {
    id: item.node.id,
    uuid: id,
    path: `/${names.join('/')}`,
    name: names.at(-1) ?? '',
    updatedAt: new Date(updatedAt).toISOString(),
    createdBy,
    access: item.node.access,
    private: isPrivate(item),
    tags,
    metadata,
    pathLabels,
    can: [...can],
    locked,
    retainUntil: retainUntil?.toISOString() ?? null,
  };
}

function annotationsOf(tree: Tree, item: Item) {
  const { node } = item;
  const labels = lineageOf(item)
    .slice(tree.root.ancestors.length + 1)
    .map(({ label }) => label);
  const { permissions } = rightsIn(tree, item);
  const mayAnnotate = permissions.includes('files:annotate');
  // Not to one who may only write to another's file, or pass through a folder on the way to a grant.
  const isTold =
    mayAnnotate || node.writer === tree.actor.subject || permissions.includes('files:read');
  const keys = Object.entries(isTold ? metadataOf(node) : {});
  return {
    tags: isTold ? tagsOf(node) : [],
    metadata: Object.fromEntries(keys.filter(([key]) => mayAnnotate || !isPrivateKey(key))),
    pathLabels: labels.some(Boolean) ? labels : undefined,
  };
}

/** @param url It has a query already. */
function thumbnailUrlOf(url: string, contentType: string): string | null {
  if (contentType === PDF_TYPE) return `${url}&page=1&f=auto`;
  if (needsConverting(contentType)) return `${url}&f=auto`;
  return /^image\/(jpeg|a?png|webp|avif|gif|svg\+xml)$/.test(contentType) ? url : null;
}

function isPublic(file: FileItem): boolean {
  return file.version.status === 'available' && !isPrivate(file);
}

function urlOf(tree: Tree, file: FileItem): string {
  const { config, workspace, actor, now } = tree;
  // A signature lets its holder read, so an actor that may only write gets none.
  const isSigned = (!isPublic(file) || workspace.secure || actor.visit) && isListed(tree, file);
  return isSigned
    ? signedUrl(tree, file.version, stableExpiry(now, actor))
    : versionUrl(config, file.version);
}

function latestUrlOf({ config, workspace }: Tree, place: Place): string {
  const { boundDomain: hostname, siteRootId, id } = workspace;
  const depth = hostname ? place.ancestors.findIndex((node) => node.id === (siteRootId ?? id)) : -1;
  if (depth < 0) return config.cdnUrl + encodePath(`${workspace.path}${pathOf(place)}`);
  // It is reached as the delivery origin is: by the same scheme, on the same port.
  const { origin } = Object.assign(new URL(config.cdnUrl), { hostname });
  return origin + encodePath(namesOf(place).slice(depth).join('/'));
}
