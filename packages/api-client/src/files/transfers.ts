import { failure, type Result } from '../result';
import { attempt, readFailure } from '../transport/attempt';
import type { CallOptions, TransferOptions } from '../transport/call-options';
import { countBytes } from '../transport/progress';
import type { Transport } from '../transport/transport';
import { type FileEntry, toFileEntry } from './entries';
import type { ResumableUpload } from './resumable';

/** A larger file goes by tus, in several requests, and resumes after a fault. */
const RESUMABLE_ABOVE = 8 * 1024 * 1024;

export interface Upload {
  file: Blob;
  /** The folder to put it in, created if missing. `/` by default. */
  folder?: string;
  /** By default, the file's own. A plain Blob has none. */
  name?: string;
  /** Gives a taken name a number, as in `a (2).txt`. */
  keepBoth?: boolean;
}

export interface TransferCalls {
  /**
   * To a taken path, this adds a version or, where the workspace keeps none, replaces the bytes.
   * A file over 8 MB outlasts five minutes without a connection. Even after that, passing the same
   * `upload` object again goes on from where it stopped.
   */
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

export function transferCalls(transport: Transport): TransferCalls {
  const { call, fetch } = transport;
  const unfinished = new WeakMap<Upload, ResumableUpload['resume']>();

  async function loadTus(options: CallOptions) {
    const offered = await call('GET /config', {}, options, ({ features }) =>
      features.includes('tus'),
    );
    if (offered.ok && !offered.data) return null;
    // Should that chunk fail to load, one request can still carry the file.
    return import('./resumable').catch(() => null);
  }

  return {
    async upload(upload, options = {}) {
      const { file, folder: path = '/' } = upload;
      const name = nameOfUpload(upload);
      const metadata = { path, filename: name, keepBoth: String(upload.keepBoth ?? false) };

      const tus = file.size > RESUMABLE_ABOVE && (await loadTus(options));
      if (tus) {
        const resume = unfinished.get(upload) ?? {};
        unfinished.set(upload, resume);
        return tus.uploadResumably(transport, { file, metadata, resume }, options);
      }

      const body = new FormData();
      // The name goes as a field too, since a file part's own is escaped in ways that can't be undone.
      for (const [field, value] of Object.entries(metadata)) body.set(field, value);
      body.set('file', file, name);
      const onSent = (bytes: number) =>
        options.onProgress?.({ loaded: Math.min(bytes, file.size), total: file.size });
      return call('POST /cdn/storage/upload', { body, onSent }, options, toFileEntry);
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
