import { failure, type Result } from '../result';
import { attempt, readFailure } from '../transport/attempt';
import type { TransferOptions } from '../transport/call-options';
import { countBytes } from '../transport/progress';
import type { Transport } from '../transport/transport';
import { type FileEntry, toFileEntry } from './entries';

export interface Upload {
  file: Blob;
  /** The folder to put it in, created if missing. `/` by default. */
  folder?: string;
  /** By default, the file's own. A plain Blob has none. */
  name?: string;
}

export interface TransferCalls {
  /** To a taken path, this adds a version or, where the workspace keeps none, replaces the bytes. */
  upload(upload: Upload, options?: TransferOptions): Promise<Result<FileEntry>>;
  /** Fetches a version's stored bytes into memory. For a large file, open its `downloadUrl`. */
  download(file: FileEntry, options?: TransferOptions): Promise<Result<Blob>>;
}

/** The URL that gives a version's stored bytes as an attachment. Null in the trash. */
export function downloadUrl({ url }: FileEntry): string | null {
  return url && `${url}${url.includes('?') ? '&' : '?'}download`;
}

export function nameOfUpload({ file, name }: Upload): string {
  return name ?? (file as Partial<File>).name ?? '';
}

export function transferCalls({ call, fetch }: Transport): TransferCalls {
  return {
    upload(upload, { onProgress, ...options } = {}) {
      const { file, folder = '/' } = upload;
      const name = nameOfUpload(upload);
      const body = new FormData();
      body.set('path', folder);
      // As a field too, since a file part's own name is escaped in ways that can't be undone.
      body.set('name', name);
      body.set('file', file, name);
      const onSent = (bytes: number) =>
        onProgress?.({ loaded: Math.min(bytes, file.size), total: file.size });
      return call('POST /cdn/storage/upload', { body }, { ...options, onSent }, toFileEntry);
    },

    async download(file, { onProgress, ...options } = {}) {
      const url = downloadUrl(file);
      if (!url) return failure('not_found', 'A file in the trash cannot be downloaded.');
      return attempt(options, `${new URL(url).origin} could not be reached.`, async (signal) => {
        const response = await fetch(url, { signal, credentials: 'omit' });
        if (!response.ok) return readFailure(response);
        const counted =
          response.body &&
          countBytes(response.body, (loaded) => onProgress?.({ loaded, total: file.size }));
        const data = await new Response(counted, {
          headers: { 'content-type': file.contentType },
        }).blob();
        return { ok: true, status: response.status, data };
      });
    },
  };
}
