/**
 * Reads UTF-8 text, with its byte order mark and its own line endings, so that it encodes back to
 * the same bytes. Gives null for anything else.
 * @param isPartial Whether these are the first bytes alone, which may end within a character.
 */
export function decodeText(bytes: Uint8Array, isPartial = false): string | null {
  if (isBinary(bytes)) return null;
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes, {
      stream: isPartial,
    });
  } catch {
    return null;
  }
}

/** A zero byte is valid UTF-8, but no text has one. UTF-16 is full of them, and an edit would ruin it. */
export function isBinary(bytes: Uint8Array): boolean {
  return bytes.includes(0);
}
