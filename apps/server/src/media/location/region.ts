import { Refusal } from '../../base/errors';

const MAX_PIECES = 1024;

/** A run of a file's bytes. */
export interface Extent {
  start: number;
  length: number;
}

/** What is served in place of some stored bytes: other bytes, or one byte repeated. */
export interface Patch extends Extent {
  fill: Buffer | number;
}

/** A file that is being searched. It never changes: what is written to it is noted as patches. */
export interface Scanned {
  read(extent: Extent): Promise<Buffer>;
  note(patch: Patch): void;
}

/** Notes what must be blanked in a structure of one kind. */
export type Redactor = (region: Region) => Promise<void>;

/** A view of part of a file. Offsets count from the view's start, as the structure in it expects. */
export class Region {
  readonly size: number;

  constructor(
    readonly file: Scanned,
    private readonly extents: readonly Extent[],
  ) {
    this.size = extents.reduce((sum, { length }) => sum + length, 0);
  }

  /** For a structure that is stored in pieces. */
  static join(file: Scanned, pieces: readonly Region[]): Region {
    if (pieces.length > MAX_PIECES) throw tooComplex();
    return new Region(
      file,
      pieces.flatMap(({ extents }) => extents),
    );
  }

  /** Cut short where this one ends, so that no length in a file can reach past its container. */
  slice(from: number, length = Number.POSITIVE_INFINITY): Region {
    const extents = [];
    let passed = 0;
    for (const extent of this.extents) {
      const start = Math.max(from - passed, 0);
      const end = Math.min(from + length - passed, extent.length);
      if (start < end) extents.push({ start: extent.start + start, length: end - start });
      passed += extent.length;
    }
    return new Region(this.file, extents);
  }

  async read(from = 0, length?: number): Promise<Buffer> {
    const pieces = [];
    for (const extent of this.slice(from, length).extents)
      pieces.push(await this.file.read(extent));
    return Buffer.concat(pieces);
  }

  /** One character for each byte. */
  async text(from = 0, length?: number): Promise<string> {
    return (await this.read(from, length)).toString('latin1');
  }

  write(bytes: Buffer): void {
    let at = 0;
    for (const extent of this.slice(0, bytes.length).extents) {
      this.file.note({ ...extent, fill: bytes.subarray(at, at + extent.length) });
      at += extent.length;
    }
  }

  fill(byte: number): void {
    for (const extent of this.extents) this.file.note({ ...extent, fill: byte });
  }

  /** A truncated structure is searched as far as it goes, and the search then moves on. */
  async redactWith(redact: Redactor): Promise<void> {
    try {
      await redact(this);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
}

/** `bytes` lie at `offset` in their file. They are copied if a patch touches them. */
export function patched(bytes: Buffer, patches: readonly Patch[], offset = 0): Buffer {
  let result = bytes;
  for (const { start, length, fill } of patches) {
    const from = Math.max(start - offset, 0);
    const to = Math.min(start + length - offset, bytes.length);
    if (from >= to) continue;
    if (result === bytes) result = Buffer.from(bytes);
    if (typeof fill === 'number') result.fill(fill, from, to);
    else fill.copy(result, from, from + offset - start);
  }
  return result;
}

export function tooComplex(): Refusal {
  const message =
    "This file's metadata is too large or too tangled to check for a location. It needs a signed URL.";
  return new Refusal('unprocessable_image', message);
}
