/** Keeps a key within what PostgreSQL can index. Names that agree this far sort in a stable order. */
const SORT_KEY_LENGTH = 300;

const ASCII = /^[ -~]*$/;

/** What people type in place of a letter or a sign that doesn't come apart into one and a mark. */
const TYPED_AS: Record<string, string> = {
  ё: 'е',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  æ: 'ae',
  œ: 'oe',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
};

/**
 * Text as search compares it: without case, accents, widths or kinds of space. Marks that make
 * another letter still count, as in `й`, `が` and `कि`.
 */
export function searchKey(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return foldCase(text.normalize('NFKD'))
    .normalize('NFD')
    .replace(/([\p{Script=Latin}\p{Script=Greek}])[\u0300-\u036f]+/gu, '$1')
    .normalize('NFC')
    .replace(/[^ -~]/g, (character) => TYPED_AS[character] ?? character);
}

/**
 * The end of a folder's path, as far back as a match for `search` may begin. So a pasted path is
 * found, but the folder's own name doesn't make everything in it match.
 */
export function searchPrefix(folder: string, search: string): string {
  const path = [...searchKey(folder.replace(/\/?$/, '/'))];
  return path.slice(-Math.max(1, [...searchKey(search)].length - 1)).join('');
}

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
