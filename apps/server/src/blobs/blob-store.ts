import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Keeps bytes that never change, under ids that the server makes up. */
export interface BlobStore {
  /** Resolves once the bytes would survive a power cut. On failure, nothing is left. */
  put(id: string, content: AsyncIterable<Uint8Array>): Promise<void>;
  /** Rejects with the code `ENOENT`, before any byte is read, when there is no such blob. */
  read(id: string, range?: ByteRange): Promise<Readable>;
  /** Does nothing when there is no such blob. */
  delete(id: string): Promise<void>;
}
