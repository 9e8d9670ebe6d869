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
  /**
   * Rejects with the code `ENOENT`, before any byte is read, when there is no such blob. A reader
   * that takes the bytes as fast as they come can ask for larger chunks, which a store may ignore.
   */
  read(id: string, range?: ByteRange, chunkSize?: number): Promise<Readable>;
  /** Does nothing when there is no such blob. */
  delete(id: string): Promise<void>;
  /** The ids of all blobs, in pages and in no order. */
  list(): AsyncIterable<string[]>;
  /** Rejects unless the store is there and lets us in. */
  ping(): Promise<void>;
}

declare module '../base/deps' {
  interface Services {
    blobs: BlobStore;
  }
}
