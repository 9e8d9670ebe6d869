import { crc32 } from 'node:zlib';

/** The chunks before a PNG's pixels, by name. Any other file has none. */
export function chunksBeforePixels(bytes: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  if (bytes.toString('latin1', 0, 4) !== '\x89PNG') return chunks;
  // After 8 bytes, chunks of a length, a name, data and a checksum.
  for (let at = 8; at + 8 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const name = bytes.toString('latin1', at + 4, at + 8);
    if (name === 'IDAT') break;
    chunks.set(name, bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  return chunks;
}

/** Puts a chunk right after the header. */
export function withChunk(png: Buffer, name: string, data: Buffer): Buffer {
  const endOfHeader = 33;
  return Buffer.concat([
    png.subarray(0, endOfHeader),
    chunkOf(name, data),
    png.subarray(endOfHeader),
  ]);
}

export function chunkOf(name: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}
