export interface DecodedText {
  /** Only `utf-8` is saved back. `legacy` is some other encoding, guessed to be Windows-1252. */
  encoding: 'utf-8' | 'utf-16' | 'legacy';
  /** With its byte order mark and its own line endings. */
  text: string;
}

/** Control characters that no text has. Tabs, line and page breaks, Ctrl+Z and escapes are text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
const CONTROL = /[\0-\x08\x0e-\x19]/;

/**
 * Reads a file as text, or gives null for a binary one. UTF-8 text encodes back to the same bytes.
 * @param isPartial Whether these are the first bytes alone, which may end within a character.
 */
export function decodeText(bytes: Uint8Array, isPartial = false): DecodedText | null {
  function decodeAs(label: string): string | null {
    const decoder = new TextDecoder(label, { fatal: true, ignoreBOM: true });
    try {
      return decoder.decode(bytes, { stream: isPartial });
    } catch {
      return null;
    }
  }

  const utf16 = utf16Order(bytes);
  const utf8 = utf16 || bytes.includes(0) ? null : decodeAs('utf-8');
  if (utf8 !== null) return { encoding: 'utf-8', text: utf8 };

  const text = decodeAs(utf16 ?? 'windows-1252');
  if (text === null || CONTROL.test(text)) return null;
  return { encoding: utf16 ? 'utf-16' : 'legacy', text };
}

/** From the byte order mark or, without one, from the zero halves of two Latin letters. */
function utf16Order([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
}
