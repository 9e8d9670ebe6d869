import { PATH_LIMITS } from './paths';

/** Extensions that name one format. Whoever allows one means the others too. */
const SPELLINGS = [
  ['jpg', 'jpeg', 'jpe', 'jfif'],
  ['tif', 'tiff'],
  ['heic', 'heif', 'hif'],
  ['htm', 'html'],
  ['md', 'markdown'],
  ['yml', 'yaml'],
  ['mpg', 'mpeg'],
  ['tar.gz', 'tgz'],
];

/**
 * Splits a name before its extension. `.tar.gz` counts as one extension, and a leading dot
 * starts none.
 */
export function splitExtension(name: string): [stem: string, extension: string] {
  const at = name.search(/(?<=.)(\.tar)?\.[^.\s]{1,20}$/i);
  return at < 0 ? [name, ''] : [name.slice(0, at), name.slice(at)];
}

/**
 * Whether a file is of one of these types, ignoring case. A type is an extension, with or without
 * its dot, or a media type such as `application/pdf` or `image/*`.
 */
export function isOfType(
  file: { name: string; contentType: string },
  types: readonly string[],
): boolean {
  return types.some((given) => {
    const type = given.trim().toLowerCase();
    if (type.endsWith('/*')) return file.contentType.startsWith(type.slice(0, -1));
    if (type.includes('/')) return file.contentType === type;
    return spellingsOf(type).some((spelling) => file.name.toLowerCase().endsWith(`.${spelling}`));
  });
}

/** All the extensions, without dots, that name the same format as this one in lower case. */
export function spellingsOf(given: string): readonly string[] {
  const extension = given.replace(/^\./, '');
  return SPELLINGS.find((group) => group.includes(extension)) ?? [extension];
}

/** The kind of entry that a name suggests, for where none is stated: no dot means a folder. */
export function guessKind(name: string): 'file' | 'folder' {
  return name.includes('.') ? 'file' : 'folder';
}

/** The name of a file's nth copy: `a (copy).txt`, then `a (copy 2).txt`. */
export function copyName(name: string, nth = 1): string {
  return withSuffix(name, nth === 1 ? ' (copy)' : ` (copy ${nth})`);
}

/** The name of the nth file to want one name: `a.txt`, then `a (2).txt`. */
export function numberedName(name: string, nth: number): string {
  return nth === 1 ? name : withSuffix(name, ` (${nth})`);
}

function withSuffix(name: string, suffix: string): string {
  const [stem, extension] = splitExtension(name);
  const room = PATH_LIMITS.nameLength - [...suffix, ...extension].length;
  return [...stem].slice(0, room).join('') + suffix + extension;
}
