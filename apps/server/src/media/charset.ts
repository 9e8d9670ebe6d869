import { isUtf8 } from 'node:buffer';

/** A request waits while this much is read, so a longer text is judged by its start. */
const MAX_JUDGED_BYTES = 64 * 1024 * 1024;

/**
 * Whether to label text as UTF-8. UTF-16 and ISO-2022-JP can pass for it byte by byte, but give
 * themselves away by their zeros and their escapes.
 */
export function isUtf8Text(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0) && !bytes.includes('\x1b$');
}

/** The same, for a text that is too long to hold. */
export async function isUtf8Stream(chunks: AsyncIterable<Buffer>): Promise<boolean> {
  let judged = 0;
  /** The last character so far, which the next chunk may go on with. */
  let rest = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    const last = bytes.findLastIndex((byte) => (byte & 0b1100_0000) !== 0b1000_0000);
    if (!isUtf8Text(bytes.subarray(0, last))) return false;
    rest = bytes.subarray(last);
    judged += chunk.length;
    if (judged >= MAX_JUDGED_BYTES) return true;
  }
  return isUtf8Text(rest);
}
