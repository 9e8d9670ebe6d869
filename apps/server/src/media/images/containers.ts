// What sharp doesn't tell about a file, read from its container.
import { chunksBeforePixels } from './png-chunks';

/** An APNG or an AVIF sequence. sharp reads either as a still, and would drop its frames. */
export function hasHiddenFrames(bytes: Buffer): boolean {
  return chunksBeforePixels(bytes).has('acTL') || isAvifSequence(bytes);
}

export function isLosslessWebp(bytes: Buffer): boolean {
  // RIFF: after 12 bytes, chunks of a name, a length, and data padded to an even length.
  for (let at = 12; at + 8 <= bytes.length; ) {
    const name = nameAt(bytes, at);
    if (name.startsWith('VP8') && name !== 'VP8X') return name === 'VP8L';
    at += 8 + Math.ceil(bytes.readUInt32LE(at + 4) / 2) * 2;
  }
  return false;
}

/** The container of HEIC and of AVIF. */
export function isHeif(bytes: Buffer): boolean {
  return nameAt(bytes, 4) === 'ftyp';
}

function isAvifSequence(bytes: Buffer): boolean {
  // The first box lists the file's brands.
  return isHeif(bytes) && bytes.subarray(8, bytes.readUInt32BE(0)).includes('avis');
}

function nameAt(bytes: Buffer, at: number): string {
  return bytes.toString('latin1', at, at + 4);
}
