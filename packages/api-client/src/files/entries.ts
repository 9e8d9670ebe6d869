import type { Metadata, Status } from '../rules/annotations';
import { type FilePermission, isFilePermission, PERMISSIONS } from '../rules/permissions';
import type { components } from '../wire.gen';

/** The nearest one that isn't `inherit` decides. The top is public unless it is set private. */
export type Access = 'public' | 'private' | 'inherit';

interface EntryBase {
  /**
   * What to store in order to find it again. It is a folder's uuid, and the same for all of a file's
   * versions. It lasts through rename, move, trash and restore.
   */
  id: string;
  /** Survives rename, move, trash and restore. Each version of a file has its own. */
  uuid: string;
  /** From the caller's root, with a leading slash. */
  path: string;
  name: string;
  /** In bytes. For a folder, every version below it. */
  size: number;
  updatedAt: Date;
  /** A user's id, a token's subject, or `key:` and an API key's id. */
  createdBy: string;
  /** What is set on this entry itself. */
  access: Access;
  /** Whether it is delivered only to a signed URL. */
  private: boolean;
  /** The caller's permissions on it. A lock doesn't lessen them: `obstacleTo` weighs both. */
  can: FilePermission[];
  /** It can't be changed, renamed, moved or trashed. A locked folder's contents are free. */
  locked: boolean;
  /** A file is locked until then, for everyone. Null once that has passed. */
  retainUntil: Date | null;
  /** From `list` and `get`: true where it has a share link that the caller may list. */
  shared?: boolean;
  /** They belong to the file, and so to all its versions. */
  tags: string[];
  metadata: Metadata;
  /** For each name in `path`, its folder's label. Given where any of them has one. */
  pathLabels?: (string | null)[];
}

export interface FolderEntry extends EntryBase {
  kind: 'folder';
  /** The caller's permissions on what lies in it. With `files:write`, it may add to it. */
  canInside: FilePermission[];
  /** Something below it is locked, so it can't be trashed. */
  holdsLocks: boolean;
  /** Grants could hide some of it, so its `size` and `updatedAt` are not told, and are 0. */
  partlyHidden: boolean;
  /** What the widgets show, sort and search in place of its name. */
  label: string | null;
}

/** One version of a file. */
export interface FileEntry extends EntryBase {
  kind: 'file';
  version: number;
  contentType: string;
  /** Changes with the bytes. */
  etag: string;
  /** Whoever last wrote its bytes, in the form of `createdBy`. */
  updatedBy: string;
  /** The file's own date, if its uploader gave one, else `updatedAt`. */
  modifiedAt: Date;
  /** An image's size in pixels, upright. Null for any other file. */
  width: number | null;
  height: number | null;
  /** Unless it is `available`, its bytes reach only callers with `files:review`. */
  status: Status;
  /** Why it was rejected. Told to its uploader and to reviewers. */
  reason: string | null;
  /** When the file is deleted for good. */
  expiresAt: Date | null;
  /**
   * This version's present bytes, signed for up to an hour where it must be. Null in the trash, and
   * while they are held back from the caller.
   */
  url: string | null;
  /**
   * An image, or the first page of a PDF, as any browser can show it. It takes the image parameters,
   * and lasts as long as `url`. Null for other files.
   */
  thumbnailUrl: string | null;
  /** The lasting address, which serves the newest version. Null when private or in the trash. */
  latestUrl: string | null;
}

export type Entry = FileEntry | FolderEntry;

type Wire = components['schemas'];

export function toFileEntry(wire: Wire['FileEntry']): FileEntry {
  const { modifiedAt, expiresAt, status = 'available' } = wire;
  return {
    ...wire,
    ...commonFields(wire),
    status,
    thumbnailUrl: wire.thumbnailUrl ?? ownThumbnail(wire),
    modifiedAt: new Date(modifiedAt),
    expiresAt: toDate(expiresAt),
  };
}

/** For a server that gives none. */
function ownThumbnail({ url, size, contentType }: Wire['FileEntry']): string | null {
  return size > 0 && /^image\/(jpeg|png|webp|avif|gif|svg)/.test(contentType) ? url : null;
}

export function toFolderEntry(wire: Wire['FolderEntry']): FolderEntry {
  return {
    ...wire,
    ...commonFields(wire),
    canInside: orUnrestricted(wire.canInside),
    partlyHidden: wire.size === null,
  };
}

const toDate = (instant: string | null) => (instant ? new Date(instant) : null);

/** The defaults are for a server that is older than these fields. */
function commonFields(wire: Wire['Entry']) {
  const { size, updatedAt, can, retainUntil, tags = [], metadata = {} } = wire;
  return {
    tags,
    metadata,
    size: size ?? 0,
    updatedAt: new Date(updatedAt ?? 0),
    can: orUnrestricted(can),
    retainUntil: toDate(retainUntil),
  };
}

/** A server without grants tells no `can`. The caller's own permissions are then its only limit. */
export function orUnrestricted(can?: FilePermission[]): FilePermission[] {
  return can ?? PERMISSIONS.filter(isFilePermission);
}

export function toEntry(wire: Wire['Entry']): Entry {
  return wire.kind === 'file' ? toFileEntry(wire) : toFolderEntry(wire);
}
