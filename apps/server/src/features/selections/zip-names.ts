import { splitExtension } from '@stowage/api-client/rules';

/** Linux counts a name in bytes. Windows and macOS count characters, of which there are no more. */
const MAX_BYTES = 255;

/** Room for any number that a name may be given. */
const NUMBER_BYTES = ' (1000000)'.length;

const DEVICE = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/**
 * Names the contents of one folder in a zip, so that all of them unpack on Windows, macOS and Linux.
 * The function that it gives changes a name only where it must, and never gives one twice.
 */
export function createNamer(): (wanted: string) => string {
  const taken = new Set<string>();
  /** Where the search for a free number left off, so that it never starts again from 2. */
  const lastNumbers = new Map<string, number>();

  return (wanted) => {
    const [fullStem, extension] = splitExtension(forWindows(wanted));
    const room = MAX_BYTES - Buffer.byteLength(extension);
    let name = forWindows(cut(fullStem, room) + extension);
    if (taken.has(fold(name))) {
      const stem = cut(fullStem, room - NUMBER_BYTES);
      const key = fold(stem + extension);
      let number = lastNumbers.get(key) ?? 1;
      do name = `${stem} (${++number})${extension}`;
      while (taken.has(fold(name)));
      lastNumbers.set(key, number);
    }
    taken.add(fold(name));
    return name;
  };
}

/** Windows refuses these characters and its devices' names, and drops a last dot or space. */
function forWindows(name: string): string {
  return name.replace(/[<>:"\\|?*]|[. ]$/g, '_').replace(DEVICE, '$1_');
}

/** Windows and macOS take names that differ only in case for the same. */
function fold(name: string): string {
  return name.toLowerCase().toUpperCase();
}

/** The whole characters that fit in so many bytes. */
function cut(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}
