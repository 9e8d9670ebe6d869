import type { Region } from './region';

/** The unit of an MP4, a QuickTime movie, a HEIC or an AVIF (ISO/IEC 14496-12). */
export interface Box {
  name: string;
  whole: Region;
  data: Region;
}

export async function* boxesIn(parent: Region): AsyncGenerator<Box> {
  for (let at = 0; at + 8 <= parent.size; ) {
    const head = await parent.read(at, 16);
    const stated = head.readUInt32BE();
    // A length of 1 has a longer one after the name, and 0 means all that is left.
    const headSize = stated === 1 ? 16 : 8;
    const size = stated === 1 ? Number(head.readBigUInt64BE(8)) : stated || parent.size - at;
    if (size < headSize) return;
    const whole = parent.slice(at, size);
    yield { name: head.toString('latin1', 4, 8), whole, data: whole.slice(headSize) };
    at += size;
  }
}

/** Reads big-endian numbers in turn. */
export function numbersOf(bytes: Buffer): (size: number) => number {
  let at = 0;
  return (size) => {
    at += size;
    if (size === 8) return Number(bytes.readBigUInt64BE(at - size));
    return size === 0 ? 0 : bytes.readUIntBE(at - size, size);
  };
}
