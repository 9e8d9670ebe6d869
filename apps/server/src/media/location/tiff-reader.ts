import type { Region } from './region';

export interface Field {
  tag: number;
  count: number;
  value: Region;
}

export interface Directory {
  fields: Field[];
  /** The directory's own bytes, without the values that are stored outside it. */
  table: Region;
  nextOffset: number;
}

/** The bytes in one value, by its type's number. */
const TYPE_SIZES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];

const BIG_TIFF = 43;

/** The fields that point to sub-images, as a raw file has, and to the EXIF directory. */
const DIRECTORY_POINTERS = new Set([0x14a, 0x8769]);

/** The same limit as libtiff's. */
const MAX_FIELDS = 4096;

/** Reads the directories of a TIFF or a BigTIFF, in either byte order. */
export class Tiff {
  readonly firstOffset: number;
  readonly #isLittleEndian: boolean;
  /** The bytes in an offset. */
  readonly #width: 4 | 8;

  private constructor(
    private readonly region: Region,
    header: Buffer,
  ) {
    this.#isLittleEndian = header.toString('latin1', 0, 2) === 'II';
    this.#width = this.#number(header, 2, 2) === BIG_TIFF ? 8 : 4;
    this.firstOffset = this.#number(header, this.#width, this.#width);
  }

  static async open(region: Region): Promise<Tiff> {
    return new Tiff(region, await region.read(0, 16));
  }

  /** The fields of every image. */
  async visitFields(visit: (field: Field) => Promise<void>): Promise<void> {
    // Iterating a Set also visits what is added meanwhile, and a loop of offsets adds nothing new.
    const offsets = new Set([this.firstOffset]);
    for (const offset of offsets) {
      const { fields = [], nextOffset = 0 } = (await this.directoryAt(offset)) ?? {};
      offsets.add(nextOffset);
      for (const field of fields) {
        if (!DIRECTORY_POINTERS.has(field.tag)) await field.value.redactWith(() => visit(field));
        else for (const child of await this.numbersIn(field)) offsets.add(child);
      }
    }
  }

  /** Of a directory that is cut short, the fields that are there. */
  async directoryAt(offset: number): Promise<Directory | undefined> {
    const width = this.#width;
    const [countSize, fieldSize] = width === 8 ? [8, 20] : [2, 12];
    if (offset === 0 || offset + countSize > this.region.size) return undefined;
    const count = this.#number(await this.region.read(offset, countSize), 0, countSize);
    const end = countSize + Math.min(count, MAX_FIELDS) * fieldSize;
    const table = this.region.slice(offset, end + width);
    const bytes = await table.read();

    const fields = [];
    for (let at = countSize; at + fieldSize <= Math.min(end, bytes.length); at += fieldSize) {
      const count = this.#number(bytes, at + 4, width);
      const size = count * (TYPE_SIZES[this.#number(bytes, at + 2, 2)] ?? 0);
      const value =
        size <= width
          ? table.slice(at + 4 + width, size)
          : this.region.slice(this.#number(bytes, at + 4 + width, width), size);
      fields.push({ tag: this.#number(bytes, at, 2), count, value });
    }
    const nextOffset = bytes.length === end + width ? this.#number(bytes, end, width) : 0;
    return { fields, table, nextOffset };
  }

  /** A field's first few values. */
  async numbersIn({ count, value }: Field): Promise<number[]> {
    const size = value.size / count;
    if (![2, 4, 8].includes(size)) return [];
    const bytes = await value.read(0, 16 * size);
    return Array.from({ length: bytes.length / size }, (_, nth) =>
      this.#number(bytes, nth * size, size),
    );
  }

  #number(bytes: Buffer, at: number, size: number): number {
    if (size < 8) return bytes[this.#isLittleEndian ? 'readUIntLE' : 'readUIntBE'](at, size);
    return Number(bytes[this.#isLittleEndian ? 'readBigUInt64LE' : 'readBigUInt64BE'](at));
  }
}
