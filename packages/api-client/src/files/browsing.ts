import type { Result } from '../result';
import type { Metadata, Status } from '../rules/annotations';
import type { FilePermission } from '../rules/permissions';
import type { CallOptions } from '../transport/call-options';
import type { Transport } from '../transport/transport';
import { type Entry, type FolderEntry, orUnrestricted, toEntry, toFolderEntry } from './entries';

/** Like a search, a filter looks at all that lies below `path`. All that are given must hold. */
export interface ListFilters {
  /** Case is ignored. */
  tag?: string | string[];
  meta?: Metadata;
  /** As in a token's `allowedTypes`. Within one string, commas part alternatives: `pdf,image/*`. */
  type?: string | string[];
  status?: Status;
}

export interface ListQuery extends ListFilters {
  /** The folder. `/` by default. */
  path?: string;
  /** Lists whatever lies below `path` and has this text in its path, ignoring case. */
  search?: string;
  trash?: boolean;
  /** Shows each file's newest version alone. True by default. */
  stacked?: boolean;
  /** By name by default. Folders come first in any order. */
  sort?: 'name' | 'size' | 'date';
  order?: 'asc' | 'desc';
  /** 200 by default, 1,000 at most. */
  limit?: number;
  /** The `nextCursor` of the page before. */
  cursor?: string;
  /** Rows to skip, for a jump to the middle of a listing. */
  offset?: number;
}

export interface EntryPage {
  entries: Entry[];
  /** The rows in all pages. */
  total: number;
  nextCursor: string | null;
  /** The folder that is listed. Null in the trash, and from a server with only the basic calls. */
  folder: FolderEntry | null;
  /** The caller's permissions on what lies in that folder. With `files:write`, it may add to it. */
  can: FilePermission[];
  /** For a selection of this listing that leaves out the rows which come later. */
  asOf: string;
}

export interface Change {
  action:
    | 'created'
    | 'updated'
    | 'moved'
    | 'trashed'
    | 'restored'
    | 'purged'
    | 'access_changed'
    | 'locked'
    | 'unlocked'
    | 'annotated'
    | 'approved'
    | 'rejected';
  /** Who did it, in the form of an entry's `createdBy`. */
  subject: string;
  kind: Entry['kind'];
  /** The `id` of the file or folder. */
  id: string;
  uuid: string;
  path: string;
  /** Where a moved entry was. */
  fromPath: string | null;
  at: Date;
}

export interface ChangeFilters {
  /** One file or folder. */
  id?: string;
  /** What was at this path, or below it, at the time. */
  path?: string;
  subject?: string;
}

export interface ChangeQuery extends ChangeFilters {
  /** A `nextCursor`, a listing's `asOf`, or `'now'`. Without it, the feed starts at its oldest change. */
  cursor?: string;
  /** 200 by default, 1,000 at most. */
  limit?: number;
  /** Holds the reply for up to this many seconds, 30 at most, until there is a change. */
  wait?: number;
  /** With `desc` it starts at the newest, and goes back. */
  order?: 'asc' | 'desc';
}

export interface ChangePage {
  /** Oldest first, by default. Empty when there is nothing newer. */
  changes: Change[];
  /** Always given: keep it, and ask again later. */
  nextCursor: string;
}

export interface BrowsingCalls {
  /** One page of a folder, or of a search below it. */
  list(query?: ListQuery, options?: CallOptions): Promise<Result<EntryPage>>;
  /** Every version of every file, and each empty folder, in one reply. */
  listAll(
    query?: {
      trash?: boolean;
      /** Lists only what lies below this folder, on a server with the feature `inventory`. */
      path?: string;
    },
    options?: CallOptions,
  ): Promise<Result<Entry[]>>;
  /** One entry. A file's id or path gives its newest version. */
  get(
    by: { id: string } | { uuid: string } | { path: string },
    options?: CallOptions,
  ): Promise<Result<Entry>>;
  /** What has changed, from the start or from a cursor. A server keeps 30 days by default. */
  changes(query?: ChangeQuery, options?: CallOptions): Promise<Result<ChangePage>>;
}

export function browsingCalls({ call }: Transport): BrowsingCalls {
  return {
    list: ({ trash, stacked, meta = {}, ...rest } = {}, options) => {
      // A key without a value matches nothing. Left out, it would let every row pass.
      const keys = Object.entries(meta).map(
        ([key, value]) => [`meta.${key}`, value ?? ''] as const,
      );
      const query = {
        ...rest,
        ...Object.fromEntries(keys),
        trash: trash?.toString(),
        stacked: stacked?.toString(),
      };
      return call('GET /cdn/storage/list', { query }, options, (page) => ({
        ...page,
        can: orUnrestricted(page.can),
        entries: page.entries.map(toEntry),
        folder: page.folder && toFolderEntry(page.folder),
      }));
    },
    listAll: ({ trash, ...query } = {}, options) =>
      call(
        trash ? 'GET /cdn/storage/getdirtrash' : 'GET /cdn/storage/getdir/false',
        { query },
        options,
        (entries) => entries.map(toEntry),
      ),
    get: (query, options) => call('GET /cdn/storage/entry', { query }, options, toEntry),
    changes: (query, options) =>
      call('GET /cdn/storage/changes', { query }, options, ({ changes, nextCursor }) => ({
        changes: changes.map((change) => ({ ...change, at: new Date(change.at) })),
        nextCursor,
      })),
  };
}
