import type { Result } from '../result';
import type { MetadataValue } from '../rules/annotations';
import type { CallOptions } from '../transport/call-options';
import type { Transport } from '../transport/transport';
import { type Entry, type FileEntry, toEntry, toFileEntry } from './entries';

/** What is left out stays as it is. */
export interface Annotation {
  /** The entry's `id`. */
  id: string;
  /** Fails with `stale_etag` unless the file's newest version still has these bytes. */
  etag?: string;
  /** In place of those that it has. Needs `files:write`. */
  tags?: string[];
  /** Merged with what it has. Null removes a key. Needs `files:annotate`. */
  metadata?: Record<string, MetadataValue | null>;
  /** What the widgets show in place of a folder's name. Needs `files:annotate`. */
  label?: string | null;
  /** When a file is deleted for good. Null keeps it. Needs `files:purge`. */
  expiresAt?: Date | null;
}

export interface Review {
  /** The version that was looked at. */
  uuid: string;
  decision: 'approve' | 'reject';
  /** Shown to the uploader. */
  reason?: string;
}

export interface AnnotatingCalls {
  /** Changes an entry's tags, metadata, label or expiry. */
  annotate(annotation: Annotation, options?: CallOptions): Promise<Result<Entry>>;
  /** Decides on a version that is pending. Needs `files:review`. */
  review(review: Review, options?: CallOptions): Promise<Result<FileEntry>>;
}

export function annotatingCalls({ call }: Transport): AnnotatingCalls {
  return {
    annotate: ({ expiresAt, ...annotation }, options) => {
      // An invalid date must not pass for null.
      const body = { ...annotation, expiresAt: expiresAt && String(expiresAt.toJSON()) };
      return call('PATCH /cdn/storage/entry', { body }, options, toEntry);
    },
    review: (body, options) => call('POST /cdn/storage/review', { body }, options, toFileEntry),
  };
}
