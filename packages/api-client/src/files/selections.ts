import { failure, type Result } from '../result';
import type { CallOptions } from '../transport/call-options';
import { asIs, nothing, type Transport } from '../transport/transport';
import type { ListFilters, ListQuery } from './browsing';
import { type Access, type Entry, toEntry } from './entries';
import type { RestoreOptions } from './organising';

type Listing = Pick<ListQuery, 'path' | 'search' | 'trash' | 'stacked' | keyof ListFilters>;

/** Some rows by their uuids, or all rows of a listing less some. Either list has 10,000 at most. */
export type Selection =
  | {
      uuids: string[];
      /** Takes every version of each file. */
      all?: boolean;
    }
  | {
      listing: Listing & {
        /** A page's `asOf`. Rows that came after that page are left out. */
        asOf?: string;
      };
      except?: string[];
    };

export type BulkAction =
  | { action: 'trash' | 'purge'; selection: Selection }
  | ({ action: 'restore'; selection: Selection } & RestoreOptions)
  | { action: 'access'; selection: Selection; access: Access }
  /** Adds tags to each entry, and takes others away. It takes 10,000 entries at most. */
  | { action: 'tag'; selection: Selection; add?: string[]; remove?: string[] }
  /** Decides on those of the selected versions that are pending, 10,000 at most. */
  | { action: 'approve' | 'reject'; selection: Selection; reason?: string }
  | {
      action: 'move' | 'copy';
      selection: Selection;
      /** The folder to go into. A file moves with all its versions, and a copy has one. */
      destination: string;
      /** The uuid of the folder that `destination` starts from. */
      parent?: string;
      /**
       * What becomes of a row whose name is taken there. `fail` by default. With `version`, a file
       * is saved onto the one that is there, and a folder is merged with it.
       */
      ifTaken?: 'fail' | 'skip' | 'keep-both' | 'version';
      /** With false, a move fails with `would_publish` if anything private would turn public. */
      publish?: boolean;
    };

export interface BulkOutcome {
  /** The entries acted on, not counting those inside a selected folder or skipped. */
  count: number;
  /** For `undo`, after a `trash` or a `move` that changed something, and renamed or merged nothing. */
  undoId: number | null;
  /** After a `restore`, the files that are still in the trash there. */
  remaining?: number;
  /** After `access` on `uuids`, each of them as it is now. */
  entries?: Entry[];
}

export interface SelectionCalls {
  /** One action on all of a selection, or on none of it. */
  bulk(action: BulkAction, options?: CallOptions): Promise<Result<BulkOutcome>>;
  /**
   * Fails with `changed_since` if something has been moved on since and, without `publish`, with
   * `would_publish` if anything private would turn public.
   */
  undo(undoId: number, options?: CallOptions & { publish?: boolean }): Promise<Result>;
  /** The rows that have come into a listing since a page's `asOf`, and an `asOf` for the present. */
  arrivals(
    listing: Listing & { asOf: string },
    options?: CallOptions,
  ): Promise<Result<{ uuids: string[]; asOf: string }>>;
  /** A URL that streams the selection as a zip. It must be opened within two minutes. */
  zip(selection: Selection, options?: CallOptions): Promise<Result<string>>;
}

export function selectionCalls({ call }: Transport): SelectionCalls {
  return {
    async bulk(body, options) {
      const { meta = {} } = 'listing' in body.selection ? body.selection.listing : {};
      // JSON would drop such a key, and so select more than was meant.
      const unset = Object.keys(meta).find((key) => meta[key] === undefined);
      if (unset) return failure('invalid_input', `meta.${unset}: Must have a value.`);
      return call('POST /cdn/storage/bulk', { body }, options, ({ entries, ...outcome }) => ({
        ...outcome,
        ...(entries && { entries: entries.map(toEntry) }),
      }));
    },
    arrivals: (listing, options) =>
      call('POST /cdn/storage/arrivals', { body: { listing } }, options, asIs),
    undo: (undoId, options) =>
      call(
        'POST /cdn/storage/undo',
        { body: { undoId, publish: options?.publish } },
        options,
        nothing,
      ),
    zip: (selection, options) =>
      call(
        'POST /cdn/storage/zip',
        { body: { selection, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone } },
        options,
        ({ url }) => url,
      ),
  };
}
