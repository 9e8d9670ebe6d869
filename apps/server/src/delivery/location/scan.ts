import { setImmediate as breathe } from 'node:timers/promises';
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
export const WINDOW = MIB;

/** Far past any real file. They end a search that a file's own pointers would make endless. */
const MAX_STEPS = 1_000_000;
const MAX_PATCHES = 10_000;
const MAX_STRUCTURE_BYTES = 32 * MIB;
const MAX_PASSES = 4;

/** One search of one file, in bounded time and memory. */
export class Scan implements Scanned {
  readonly patches: Patch[] = [];
  #window: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) };
  #steps = 0;
  #bytesLeft: number;

  constructor(
    private readonly size: number,
    private readonly fetch?: (extent: Extent) => Promise<Buffer>,
  ) {
    this.#bytesLeft = MAX_PASSES * size + 2 * MAX_STRUCTURE_BYTES;
  }

  static of(bytes: Buffer): Scan {
    const scan = new Scan(bytes.length);
    scan.#window = { start: 0, bytes };
    return scan;
  }

  async run(redact: Redactor): Promise<Patch[]> {
    await new Region(this, [{ start: 0, length: this.size }]).redactWith(redact);
    return this.patches;
  }

  async read({ start, length }: Extent): Promise<Buffer> {
    if (++this.#steps > MAX_STEPS || length > MAX_STRUCTURE_BYTES) throw tooComplex();
    if (this.#steps % 1000 === 0 || length > 16_384) await breathe();
    this.#spend(length);

    const held = this.#window;
    if (this.fetch && (start < held.start || start + length > held.start + held.bytes.length)) {
      const wanted = Math.min(Math.max(length, WINDOW), this.size - start);
      this.#spend(wanted);
      this.#window = { start, bytes: await this.fetch({ start, length: wanted }) };
    }
    const at = start - this.#window.start;
    return this.#window.bytes.subarray(at, at + length);
  }

  note(patch: Patch): void {
    if (this.patches.push(patch) > MAX_PATCHES) throw tooComplex();
  }

  #spend(bytes: number): void {
    this.#bytesLeft -= bytes;
    if (this.#bytesLeft < 0) throw tooComplex();
  }
}

/** The same buffer when there is nothing to blank in it, and otherwise a copy. */
export async function redacted(bytes: Buffer, redact: Redactor): Promise<Buffer> {
  return patched(bytes, await Scan.of(bytes).run(redact));
}
