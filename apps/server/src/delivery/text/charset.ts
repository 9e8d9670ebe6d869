import { isAscii, isUtf8 } from 'node:buffer';

/**
 * Whether to label text as UTF-8. UTF-16 and ISO-2022-JP can pass for it byte by byte, but give
 * themselves away by their zeros and their escapes.
 */
export function isUtf8Text(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0) && !bytes.includes('\x1b$');
}

/** The same, from the start of a longer text. ASCII alone says nothing about the rest. */
export function startsAsUtf8Text(start: Buffer): boolean {
  const lastCharacter = start.findLastIndex((byte) => (byte & 0b1100_0000) !== 0b1000_0000);
  const whole = start.subarray(0, lastCharacter);
  return isUtf8Text(whole) && !isAscii(whole);
}
