import type { Result } from '../result';
import type { CallOptions } from '../transport/call-options';
import { asIs, type Transport } from '../transport/transport';

export interface InventoryRow {
  kind: 'file' | 'folder';
  /** From the listed folder, with no leading slash. */
  path: string;
  /** For a file, that of its newest version. */
  uuid: string;
  private: boolean;
  /** 0 for a folder. */
  size: number;
  /** The first 32 hex digits of a file's SHA-256. */
  etag: string | null;
  modifiedAt: Date | null;
}

export interface UploadBatch {
  /** The uuid of the folder that the paths start from. */
  parent?: string;
  /** Up to 100, of 1 MiB each at most. A path includes the file's name. */
  files: { path: string; file: Blob; modifiedAt?: Date }[];
}

/** For programs that copy whole trees. `@stowage/api-client/node` is built on them. */
export interface CopyingCalls {
  /** Each folder and file below a folder, as of one moment and in no order. */
  inventory(path: string, options?: CallOptions): Promise<Result<InventoryRow[]>>;
  /**
   * Stores small files as they are, all or none. A taken path gets a new version or, where the caller
   * may not change that file, a name that `numbered` gives.
   */
  uploadMany(
    batch: UploadBatch,
    options?: CallOptions,
  ): Promise<Result<{ count: number; numbered: { index: number; name: string }[] }>>;
  /**
   * The stored bytes of a version, less the first `start`, or of up to 100 one after another. From
   * the trash, it needs `files:delete`.
   */
  stream(
    versions: { uuid: string | string[]; start?: number },
    options?: CallOptions,
  ): Promise<Result<ReadableStream<Uint8Array>>>;
}

export function copyingCalls({ call, send }: Transport): CopyingCalls {
  return {
    inventory: (path, options) =>
      call('GET /cdn/storage/inventory', { query: { path } }, options, (rows) =>
        rows.map((row) => ({
          ...row,
          modifiedAt: row.modifiedAt === null ? null : new Date(row.modifiedAt),
        })),
      ),

    uploadMany({ parent, files }, options) {
      const body = new FormData();
      const listed = files.map(({ path, modifiedAt }) => ({
        path,
        modifiedAt: modifiedAt && String(modifiedAt.getTime()),
      }));
      body.set('data', JSON.stringify({ parent, files: listed }));
      for (const { file } of files) body.append('file', file);
      return call('POST /cdn/storage/uploadmany', { body }, options, asIs);
    },

    stream({ uuid, start = 0 }, options = {}) {
      const query = new URLSearchParams([uuid].flat().map((each) => ['uuid', each]));
      const path = `/v1/cdn/storage/bytes?${query}&start=${start}`;
      return send({ method: 'GET', path }, options, async ({ status, body }) => ({
        ok: true,
        status,
        data: body ?? new Blob().stream(),
      }));
    },
  };
}
