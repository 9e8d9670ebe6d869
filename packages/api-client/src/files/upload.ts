import { type Failure, failure } from '../result';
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
  /** In place of those that the file has. */
  tags?: string[];
  /** Merged with what the file has. Needs `files:annotate`. */
  metadata?: Metadata;
}

export interface UploadOptions extends TransferOptions, RetryOptions {}

/** What the tries of one upload share. */
export interface Resumption {
  /** Sent with every try, so that the server acts on one of them. */
  idempotencyKey: string;
  /** The resumable upload that they have begun. */
  id?: string;
}

export interface ResumableUpload {
  file: Blob;
  fields: UploadFields;
  /** Where an earlier try got to. It is updated, so that a later one can go on from there. */
  resumption: Resumption;
  /** The uploads that no other call of this client may take over. */
  claimed: Set<string>;
}

export function nameOfUpload({ file, name }: Upload): string {
  return name ?? (file as Partial<File>).name ?? '';
}

/** An upload as a form's fields, or as tus's metadata. */
export function fieldsOf(upload: Upload) {
  const { file, parent, keepBoth, ifTaken = keepBoth ? 'keep-both' : 'version' } = upload;
  const modifiedAt = upload.modifiedAt?.getTime() ?? (file as Partial<File>).lastModified;
  return {
    path: upload.folder ?? '/',
    // A file part's own name is escaped in ways that can't be undone.
    filename: nameOfUpload(upload),
    ifTaken,
    // A server without the feature `parent` reads this field instead.
    keepBoth: String(ifTaken === 'keep-both'),
    ...(parent && { parent }),
    ...(upload.tags && { tags: JSON.stringify(upload.tags) }),
    ...(upload.metadata && { metadata: JSON.stringify(upload.metadata) }),
    ...(modifiedAt !== undefined && { modifiedAt: String(modifiedAt) }),
  };
}

export type UploadFields = ReturnType<typeof fieldsOf>;

/** A file that has changed on disk can no longer be read, which `fetch` reports as a network fault. */
export async function checkReadable(file: Blob): Promise<Failure | undefined> {
  try {
    // A browser that finds a file gone may give it the size 0, and a slice of that reads well.
    await (file.size > 0 ? file.slice(0, 1) : file).arrayBuffer();
  } catch {
    return failure('file_changed', 'The file has changed since it was chosen. Choose it again.');
  }
}
