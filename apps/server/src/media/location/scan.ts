import { setImmediate as breathe } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import {
  type Extent,
  type Patch,
  patched,
  type Redactor,
  Region,
  type Scanned,
  tooComplex,
} from './region';

const MIB = 1024 * 1024;

/** Structures are small and lie together, and a read from S3 costs the same for a byte as for this. */
export const BLOCK_SIZE = MIB;

/** Enough for a directory, the values before it and the pixels that it points back to. */
const BLOCKS_HELD = 4;

/** Far past any real file. They end a search that a file's own pointers would make endless. */
const MAX_STEPS = 1_000_000;
const MAX_PATCHES = 10_000;
const MAX_STRUCTURE_BYTES = 32 * MIB;
const MAX_PASSES = 4;

/** One search of one file, in bounded time and memory. */
export class Scan implements Scanned {
  readonly #patches: Patch[] = [];
  readonly #blocks = new LRUCache<number, Buffer>({ max: BLOCKS_HELD });
  #steps = 0;
  #bytesLeft: number;

  constructor(
    private readonly size: number,
    private readonly fetch: (extent: Extent) => Buffer | Promise<Buffer>,
  ) {
    this.#bytesLeft = MAX_PASSES * size + 2 * MAX_STRUCTURE_BYTES;
  }

  async run(redact: Redactor): Promise<Patch[]> {
    await new Region(this, [{ start: 0, length: this.size }]).redactWith(redact);
    return this.#patches;
  }

  async read({ start, length }: Extent): Promise<Buffer> {
    if (++this.#steps > MAX_STEPS || length > MAX_STRUCTURE_BYTES) throw tooComplex();
    // Yields to the event loop, so that a long search holds up no other request.
    if (this.#steps % 1000 === 0 || length > 16_384) await breathe();
    this.#spend(length);

    const pieces = [];
    for (let at = start - (start % BLOCK_SIZE); at < start + length; at += BLOCK_SIZE) {
      const block = this.#blocks.get(at) ?? (await this.#fetchBlock(at));
      pieces.push(block.subarray(Math.max(0, start - at), start + length - at));
    }
    return Buffer.concat(pieces);
  }

  note(patch: Patch): void {
    if (this.#patches.push(patch) > MAX_PATCHES) throw tooComplex();
  }

  async #fetchBlock(start: number): Promise<Buffer> {
    const length = Math.min(BLOCK_SIZE, this.size - start);
    this.#spend(length);
    const block = await this.fetch({ start, length });
    this.#blocks.set(start, block);
    return block;
  }

  #spend(bytes: number): void {
    this.#bytesLeft -= bytes;
    if (this.#bytesLeft < 0) throw tooComplex();
  }
}

/** The same buffer when there is nothing to blank in it, and otherwise a copy. */
export async function redacted(bytes: Buffer, redact: Redactor): Promise<Buffer> {
  const scan = new Scan(bytes.length, ({ start, length }) => bytes.subarray(start, start + length));
  return patched(bytes, await scan.run(redact));
}
