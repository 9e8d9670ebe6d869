import { createHash } from 'node:crypto';

/** Takes in a blob's chunks, and gives what the database records of it. */
export class Fingerprint {
  readonly #hash = createHash('sha256');
  size = 0;

  add(chunk: Uint8Array): void {
    this.size += chunk.length;
    this.#hash.update(chunk);
  }

  /** Call it once, after the last chunk. */
  finish(): { size: number; etag: string } {
    return { size: this.size, etag: this.#hash.digest('hex').slice(0, 32) };
  }
}
