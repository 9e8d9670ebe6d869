import type { Result } from '../result';
import type { CallOptions } from '../transport/call-options';
import type { Transport } from '../transport/transport';
import { type Entry, type FileEntry, toEntry, toFileEntry } from './entries';

export interface FileContent {
  entry: FileEntry;
  bytes: Uint8Array;
}

/** By `uuid`, it goes to that version's file, wherever that is by now. */
export type NewVersion = ({ uuid: string } | { path: string }) & { content: string };

export type Overwrite = ({ uuid: string } | { path: string; version: number }) & {
  content: string;
  /** The `etag` that you read. If someone has saved since, the call fails with 412. */
  etag?: string;
};

/** Calls that carry content in JSON, up to 10 MB. */
export interface EditingCalls {
  /** Creates an empty file or folder, and any folders above it. 409 when the path is taken. */
  create(
    entry: {
      path: string;
      kind?: Entry['kind'];
      /** The uuid of the folder that `path` starts from. */
      parent?: string;
      /** Sets it private from the start. */
      private?: boolean;
    },
    options?: CallOptions,
  ): Promise<Result<Entry>>;
  read(uuid: string, options?: CallOptions): Promise<Result<FileContent>>;
  /** Replaces one version's content. It keeps its uuid. */
  overwrite(file: Overwrite, options?: CallOptions): Promise<Result<FileEntry>>;
  /** Adds a version or, where the workspace keeps none, `name (copy).ext`. */
  saveAsNew(file: NewVersion, options?: CallOptions): Promise<Result<FileEntry>>;
  /** Minifies text without saving it. A syntax error fails with its line. */
  minify(
    source: { content: string; language: 'css' | 'js' },
    options?: CallOptions,
  ): Promise<Result<string>>;
}

export function editingCalls({ call }: Transport): EditingCalls {
  return {
    create: (body, options) => call('POST /cdn/storage/createfile', { body }, options, toEntry),
    read: (uuid, options) =>
      call('POST /cdn/storage/get', { body: { uuid } }, options, ({ data, ...entry }) => ({
        entry: toFileEntry(entry),
        bytes: decodeBase64(data),
      })),
    overwrite: (body, options) =>
      call('PUT /cdn/storage/overwrite', { body }, options, toFileEntry),
    saveAsNew: (body, options) =>
      call('POST /cdn/storage/saveasnew', { body }, options, toFileEntry),
    minify: ({ content: value, language: mode }, options) =>
      call(
        'PUT /cdn/storage/minify',
        { body: { value, mode } },
        options,
        ({ minified }) => minified,
      ),
  };
}

function decodeBase64(data: string): Uint8Array {
  const binary = atob(data);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
