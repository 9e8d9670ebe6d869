import type { Result } from '../result';
import type { CallOptions } from '../transport/call-options';
import { nothing, type Transport } from '../transport/transport';
import { type Access, type Entry, type FileEntry, toEntry, toFileEntry } from './entries';

/** One version of a file. */
export interface VersionTarget {
  uuid: string;
  /** Takes every version of that file, in one transaction. */
  all?: boolean;
}

export interface OrganisingCalls {
  /** Renames or moves. Without `all`, one version of several becomes a file of its own. */
  move(move: VersionTarget & { newPath: string }, options?: CallOptions): Promise<Result<Entry>>;
  moveFolder(
    move: { oldPath: string; newPath: string },
    options?: CallOptions,
  ): Promise<Result<Entry>>;
  /** Copies one version to `name (copy).ext`. */
  duplicate(uuid: string, options?: CallOptions): Promise<Result<FileEntry>>;
  /** Makes an old version the newest, by adding a copy of it. */
  promote(uuid: string, options?: CallOptions): Promise<Result<FileEntry>>;
  setAccess(entry: { path: string; access: Access }, options?: CallOptions): Promise<Result<Entry>>;
  /** Moves to the trash, where it still counts against the quota. */
  trash(target: VersionTarget, options?: CallOptions): Promise<Result>;
  trashFolder(path: string, options?: CallOptions): Promise<Result>;
  /** 409 when another file has taken its path. */
  restore(target: VersionTarget, options?: CallOptions): Promise<Result<Entry>>;
  /** Undoes the newest delete at or below a path. */
  restoreFolder(path: string, options?: CallOptions): Promise<Result<Entry>>;
  /** Deletes from the trash for good. */
  purge(target: VersionTarget, options?: CallOptions): Promise<Result>;
  /** Deletes for good all that the trash holds at or below a path. `/` empties the trash. */
  purgeFolder(path: string, options?: CallOptions): Promise<Result>;
}

export function organisingCalls({ call }: Transport): OrganisingCalls {
  return {
    move: (body, options) => call('POST /cdn/storage/movesingle', { body }, options, toEntry),
    moveFolder: (body, options) =>
      call('POST /cdn/storage/renamefolder', { body }, options, toEntry),
    duplicate: (uuid, options) =>
      call('POST /cdn/storage/duplicate', { body: { uuid } }, options, toFileEntry),
    promote: (uuid, options) =>
      call('POST /cdn/storage/promote', { body: { uuid } }, options, toFileEntry),
    setAccess: (body, options) => call('POST /cdn/storage/access', { body }, options, toEntry),
    trash: (body, options) => call('POST /cdn/storage/delete', { body }, options, nothing),
    trashFolder: (path, options) =>
      call('POST /cdn/storage/deletefolder', { body: { path } }, options, nothing),
    restore: (body, options) => call('POST /cdn/storage/restore', { body }, options, toEntry),
    restoreFolder: (path, options) =>
      call('POST /cdn/storage/restorefolder', { body: { path } }, options, toEntry),
    purge: (body, options) => call('POST /cdn/storage/permanentdelete', { body }, options, nothing),
    purgeFolder: (path, options) =>
      call('POST /cdn/storage/permanentdeletefolder', { body: { path } }, options, nothing),
  };
}
