import type { Result } from '../result';
import type { CallOptions } from '../transport/call-options';
import type { Output } from '../transport/routes';
import { nothing, type Transport } from '../transport/transport';
import { type Access, type Entry, type FileEntry, toEntry, toFileEntry } from './entries';

/** One version of a file. */
export interface VersionTarget {
  uuid: string;
  /** Takes every version of that file, in one transaction. */
  all?: boolean;
}

export type AccessChange = ({ uuid: string } | { path: string }) & {
  access: Access;
  /** Has whatever is set public below a folder follow that folder again. */
  clearExceptions?: boolean;
};

/** What is left out stays as it is. */
export interface LockChange {
  /** The entry's `id`. */
  id: string;
  locked?: boolean;
  /** Locks a file until then, 30 years ahead at most. It can be put later, and never earlier. */
  retainUntil?: Date;
}

export interface RestoreOptions {
  /** Also restores what was deleted earlier there, as far as its names are free. */
  everything?: boolean;
  /** `fail` by default, with 409. `keep-both` gives what comes back a numbered name. */
  ifTaken?: 'fail' | 'keep-both';
}

export type RestoredEntry = Entry & {
  /** The files that are still in the trash there. */
  remaining: number;
};

export interface OrganisingCalls {
  /** Renames a file or a folder, in whichever folder it is by now. */
  rename(rename: VersionTarget & { name: string }, options?: CallOptions): Promise<Result<Entry>>;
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
  /** The path `/` sets the top of the workspace. */
  setAccess(change: AccessChange, options?: CallOptions): Promise<Result<Entry>>;
  /** Locks or unlocks a file or a folder. Whatever would then change it is refused with 423. */
  lock(change: LockChange, options?: CallOptions): Promise<Result<Entry>>;
  /** Moves to the trash, where it still counts against the quota. */
  trash(target: VersionTarget, options?: CallOptions): Promise<Result>;
  trashFolder(path: string, options?: CallOptions): Promise<Result>;
  /** Brings back a version, and those of its file that were deleted with it. */
  restore(
    target: VersionTarget & RestoreOptions,
    options?: CallOptions,
  ): Promise<Result<RestoredEntry>>;
  /** Undoes the newest delete at or below a path. */
  restoreFolder(
    folder: string | ({ path: string } & RestoreOptions),
    options?: CallOptions,
  ): Promise<Result<RestoredEntry>>;
  /** Deletes from the trash for good. */
  purge(target: VersionTarget, options?: CallOptions): Promise<Result>;
  /** Deletes for good all that the trash holds at or below a path. `/` empties the trash. */
  purgeFolder(path: string, options?: CallOptions): Promise<Result>;
}

export function organisingCalls({ call }: Transport): OrganisingCalls {
  return {
    rename: (body, options) => call('POST /cdn/storage/rename', { body }, options, toEntry),
    move: (body, options) => call('POST /cdn/storage/movesingle', { body }, options, toEntry),
    moveFolder: (body, options) =>
      call('POST /cdn/storage/renamefolder', { body }, options, toEntry),
    duplicate: (uuid, options) =>
      call('POST /cdn/storage/duplicate', { body: { uuid } }, options, toFileEntry),
    promote: (uuid, options) =>
      call('POST /cdn/storage/promote', { body: { uuid } }, options, toFileEntry),
    setAccess: (body, options) => call('POST /cdn/storage/access', { body }, options, toEntry),
    lock: ({ retainUntil, ...change }, options) => {
      // Not `toISOString`, which throws for an invalid date. The server names the fault.
      const body = { ...change, retainUntil: retainUntil && String(retainUntil.toJSON()) };
      return call('POST /cdn/storage/lock', { body }, options, toEntry);
    },
    trash: (body, options) => call('POST /cdn/storage/delete', { body }, options, nothing),
    trashFolder: (path, options) =>
      call('POST /cdn/storage/deletefolder', { body: { path } }, options, nothing),
    restore: (body, options) => call('POST /cdn/storage/restore', { body }, options, toRestored),
    restoreFolder: (folder, options) => {
      const body = typeof folder === 'string' ? { path: folder } : folder;
      return call('POST /cdn/storage/restorefolder', { body }, options, toRestored);
    },
    purge: (body, options) => call('POST /cdn/storage/permanentdelete', { body }, options, nothing),
    purgeFolder: (path, options) =>
      call('POST /cdn/storage/permanentdeletefolder', { body: { path } }, options, nothing),
  };
}

function toRestored(wire: Output<'POST /cdn/storage/restore'>): RestoredEntry {
  return { ...toEntry(wire), remaining: wire.remaining };
}
