import type { Metadata } from '../rules/annotations';
import type { TransferOptions } from '../transport/call-options';
import type { RetryOptions } from './retrying';

/** `version` adds a version or, where the workspace keeps none, replaces the bytes. */
export type IfTaken = 'version' | 'keep-both' | 'fail';

export interface Upload {
  file: Blob;
  /** The folder to put it in, created if missing. `/` by default. */
  folder?: string;
  /** A folder's uuid, from which `folder` then leads. The file follows it if it is moved. */
  parent?: string;
  /** By default, the file's own. A plain Blob has none. */
  name?: string;
  /** What to do if the path is taken: `version` by default. `fail` gives `path_taken`. */
  ifTaken?: IfTaken;
  /** Short for `ifTaken: 'keep-both'`, which gives a taken name a number, as in `a (2).txt`. */
  keepBoth?: boolean;
  /** The file's own date. By default, a File's `lastModified`. */
  modifiedAt?: Date;
  /** Stores an image's bytes as they are, even where the workspace optimises uploads. */
  asIs?: boolean;
  /**
   * Tries a large file in one request, which spares the server joining its parts. If that is refused
   * or cut, the rest goes in parts.
   */
  atOnce?: boolean;
  /** In place of those that the file has. */
  tags?: string[];
  /** Merged with what the file has. Needs `files:annotate`. */
  metadata?: Metadata;
}

export interface UploadOptions extends TransferOptions, RetryOptions {}

export function nameOfUpload({ file, name }: Upload): string {
  return name ?? (file as Partial<File>).name ?? '';
}
