import { type Failure, failure } from '../result';
import { nameOfUpload, type Upload } from './upload';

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
    ...(upload.asIs && { asIs: 'true' }),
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
