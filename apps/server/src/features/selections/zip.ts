import { crc32 } from 'node:zlib';
import type { Content } from '../../blobs/lifecycle';

/** A file or, where its path ends in a slash, a folder. */
export interface ZipEntry {
  path: string;
  modifiedAt: number;
  size: number;
  read(): Promise<Content>;
}

/** An entry and its place in the zip. The sections named below are those of PKWARE's APPNOTE. */
interface Placed extends ZipEntry {
  name: Buffer;
  offset: number;
  /** Its size with the headers of its blocks. */
  packedSize: number;
}

type Field = [bytes: 1 | 2 | 4 | 8, value: number];

const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;

const BLOCK_SIZE = 0xffff;
const BLOCK_HEADER_LENGTH = 5;
const LOCAL_HEADER_LENGTH = 30;
const CENTRAL_HEADER_LENGTH = 46;
const TIMESTAMP_LENGTH = 9;

const [STORED, DEFLATED] = [0, 8];
const [HAS_DESCRIPTOR, IS_UTF_8] = [0x8, 0x800];
const [VERSION_DEFLATE, VERSION_ZIP64, MADE_ON_UNIX] = [20, 45, 0x300];
const [FILE_MODE, FOLDER_MODE] = [0o100644, 0o40755];

/**
 * Streams a zip whose length is known before any file is read. It is not compressed: most files are
 * already, and that keeps the server's thread free. A checksum can then only follow its file, which
 * Java's stream reader allows for deflated entries alone, so files go as deflate's stored blocks.
 * @param timeZone For the readers that know only a wall-clock time, such as Windows Explorer.
 */
export function createZip(entries: readonly ZipEntry[], timeZone: string) {
  let [directoryStart, directoryLength] = [0, 0];
  const placed = entries.map((given) => {
    const entry: Placed = {
      ...given,
      name: Buffer.from(given.path),
      offset: directoryStart,
      packedSize: given.size + BLOCK_HEADER_LENGTH * Math.ceil(given.size / BLOCK_SIZE),
    };
    const shared = entry.name.length + TIMESTAMP_LENGTH;
    directoryStart += LOCAL_HEADER_LENGTH + shared + lengthOf(localZip64(entry));
    directoryStart += entry.packedSize + lengthOf(descriptor(entry, 0));
    directoryLength += CENTRAL_HEADER_LENGTH + shared + lengthOf(centralZip64(entry));
    return entry;
  });
  const end = endRecords(placed.length, directoryStart, directoryLength);

  async function* content(): AsyncGenerator<Uint8Array> {
    const dosTimeOf = dosClock(timeZone);
    const directory: Buffer[] = [];
    for (const entry of placed) {
      const dosTime = dosTimeOf(entry.modifiedAt);
      yield localHeader(entry, dosTime);
      const checksum = entry.size > 0 ? yield* blocksOf(entry) : 0;
      yield pack(descriptor(entry, checksum));
      directory.push(centralHeader(entry, dosTime, checksum));
    }
    yield Buffer.concat([...directory, end]);
  }
  return { length: directoryStart + directoryLength + end.length, content };
}

/** RFC 1951, 3.2.4. Returns the checksum. */
async function* blocksOf({ size, read }: ZipEntry): AsyncGenerator<Uint8Array, number> {
  let [sent, checksum] = [0, 0];
  for await (let chunk of await read()) {
    checksum = crc32(chunk, checksum);
    const pieces: Uint8Array[] = [];
    while (chunk.length > 0) {
      if (sent % BLOCK_SIZE === 0) pieces.push(blockHeader(size - sent));
      const piece = chunk.subarray(0, BLOCK_SIZE - (sent % BLOCK_SIZE));
      pieces.push(piece);
      sent += piece.length;
      chunk = chunk.subarray(piece.length);
    }
    yield Buffer.concat(pieces);
  }
  if (sent !== size) throw new Error(`A file of ${size} bytes has ${sent} in the store.`);
  return checksum;
}

function blockHeader(left: number): Buffer {
  const length = Math.min(left, BLOCK_SIZE);
  const isLast = Number(length === left);
  return pack([
    [1, isLast],
    [2, length],
    [2, MAX_16 - length],
  ]);
}

/** 4.3.7. The checksum and the sizes are left to the descriptor. */
function localHeader(entry: Placed, dosTime: number): Buffer {
  const extra = [...timestamp(entry), ...localZip64(entry)];
  const size = isLarge(entry) ? MAX_32 : 0;
  const fields: Field[] = [
    [4, 0x04034b50],
    ...description(entry, dosTime),
    [4, 0],
    [4, size],
    [4, size],
    [2, entry.name.length],
    [2, lengthOf(extra)],
  ];
  return Buffer.concat([pack(fields), entry.name, pack(extra)]);
}

/** 4.3.9 */
function descriptor(entry: Placed, checksum: number): Field[] {
  if (entry.size === 0) return [];
  const width = isLarge(entry) ? 8 : 4;
  return [
    [4, 0x08074b50],
    [4, checksum],
    [width, entry.packedSize],
    [width, entry.size],
  ];
}

/** 4.3.12 */
function centralHeader(entry: Placed, dosTime: number, checksum: number): Buffer {
  const extra = [...timestamp(entry), ...centralZip64(entry)];
  const narrow = (value: number): Field => [4, needsZip64(entry) ? MAX_32 : value];
  const fields: Field[] = [
    [4, 0x02014b50],
    [2, MADE_ON_UNIX | VERSION_ZIP64],
    ...description(entry, dosTime),
    [4, checksum],
    narrow(entry.packedSize),
    narrow(entry.size),
    [2, entry.name.length],
    [2, lengthOf(extra)],
    // No comment, the first disk, and no attributes but those of Unix.
    [8, 0],
    [2, entry.path.endsWith('/') ? FOLDER_MODE : FILE_MODE],
    narrow(entry.offset),
  ];
  return Buffer.concat([pack(fields), entry.name, pack(extra)]);
}

/** What the two headers have in common. */
function description(entry: Placed, dosTime: number): Field[] {
  return [
    [2, needsZip64(entry) ? VERSION_ZIP64 : VERSION_DEFLATE],
    [2, entry.size > 0 ? IS_UTF_8 | HAS_DESCRIPTOR : IS_UTF_8],
    [2, entry.size > 0 ? DEFLATED : STORED],
    [4, dosTime],
  ];
}

/** Info-ZIP's extended timestamp, which is an instant and so is right in any zone. */
function timestamp({ modifiedAt }: ZipEntry): Field[] {
  const seconds = Math.min(Math.max(Math.floor(modifiedAt / 1000), 0), MAX_32);
  return [
    [2, 0x5455],
    [2, 5],
    [1, 1],
    [4, seconds],
  ];
}

const isLarge = ({ packedSize }: Placed) => packedSize > MAX_32;

const needsZip64 = ({ packedSize, offset }: Placed) => Math.max(packedSize, offset) >= MAX_32;

const localZip64 = (entry: Placed) => (isLarge(entry) ? zip64Extra(0, 0) : []);

const centralZip64 = (entry: Placed) =>
  needsZip64(entry) ? zip64Extra(entry.size, entry.packedSize, entry.offset) : [];

/** 4.5.3 */
function zip64Extra(...values: number[]): Field[] {
  return [[2, 1], [2, 8 * values.length], ...values.map((value): Field => [8, value])];
}

/** 4.3.14 to 4.3.16. The zeros are the numbers of disks, and the length of a comment. */
function endRecords(count: number, start: number, length: number): Buffer {
  // biome-ignore format: a record to a line.
  const zip64: Field[] = [
    [4, 0x06064b50], [8, 44], [2, VERSION_ZIP64], [2, VERSION_ZIP64], [8, 0], [8, count], [8, count], [8, length], [8, start],
    [4, 0x07064b50], [4, 0], [8, start + length], [4, 1],
  ];
  return pack([
    ...(count >= MAX_16 || start + length >= MAX_32 ? zip64 : []),
    [4, 0x06054b50],
    [4, 0],
    [2, Math.min(count, MAX_16)],
    [2, Math.min(count, MAX_16)],
    [4, Math.min(length, MAX_32)],
    [4, Math.min(start, MAX_32)],
    [2, 0],
  ]);
}

/** 4.4.6: a wall-clock time from 1980 to 2107, in steps of two seconds. */
function dosClock(timeZone: string): (instant: number) => number {
  // Swedish writes the year first, and counts hours from 0 to 23.
  const clock = new Intl.DateTimeFormat('sv', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  const [first, last] = [Date.UTC(1980, 0, 2), Date.UTC(2107, 11, 30)];
  return (instant) => {
    const text = clock.format(Math.min(Math.max(instant, first), last));
    const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = text
      .split(/\D+/)
      .map(Number);
    const date = ((year - 1980) << 9) | (month << 5) | day;
    return date * 0x10000 + ((hour << 11) | (minute << 5) | (second >> 1));
  };
}

function lengthOf(fields: readonly Field[]): number {
  return fields.reduce((length, [bytes]) => length + bytes, 0);
}

function pack(fields: readonly Field[]): Buffer {
  const buffer = Buffer.allocUnsafe(lengthOf(fields));
  let at = 0;
  for (const [bytes, value] of fields) {
    if (bytes === 8) at = buffer.writeBigUInt64LE(BigInt(value), at);
    else at = buffer.writeUIntLE(value, at, bytes);
  }
  return buffer;
}
