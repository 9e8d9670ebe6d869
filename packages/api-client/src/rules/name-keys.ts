/** Keeps a key within what PostgreSQL can index. Names that agree this far sort in a stable order. */
const SORT_KEY_LENGTH = 300;

const ASCII = /^[ -~]*$/;

/** Text as search compares it. */
export const searchKey = foldCase;

/** Text with its case folded. Going through upper case folds `ß` into `ss`. */
export function foldCase(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  // The final sigma is the one letter whose lower case depends on what follows it.
  return text.toUpperCase().toLowerCase().replaceAll('ς', 'σ').normalize('NFC');
}

/**
 * A key whose bytewise order is the order that people expect of names: case and accents are
 * ignored, and `img2` comes before `img10`.
 */
export function sortKey(name: string): string {
  const key = foldCase(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/0*(\d+)/g, (_, digits: string) => String(digits.length).padStart(3, '0') + digits);
  return [...key].slice(0, SORT_KEY_LENGTH).join('');
}
