/** The longest name, in characters, and the longest and deepest path. */
export const PATH_LIMITS = { nameLength: 255, bytes: 2048, depth: 64 } as const;

/** The names along a path, in NFC. Leading, trailing and doubled slashes are dropped. */
export function splitPath(path: string): string[] {
  return path.normalize('NFC').split('/').filter(Boolean);
}

/** Joins paths and names into one path with a leading slash. */
export function joinPath(...parts: readonly string[]): string {
  return `/${parts.flatMap(splitPath).join('/')}`;
}

/** The folder that holds `path`. The top folder is its own parent. */
export function parentPath(path: string): string {
  return joinPath(...splitPath(path).slice(0, -1));
}

/** The last name in `path`, or an empty string for the top folder. */
export function baseName(path: string): string {
  return splitPath(path).at(-1) ?? '';
}

/** Why a file or folder can't have this name, or null when it can. */
export function nameProblem(name: string): string | null {
  if (name === '') return 'A name cannot be empty.';
  if (name === '.' || name === '..') return `"${name}" cannot be used as a name.`;
  if (name.includes('/')) return 'A name cannot contain a slash.';
  if (/\p{Cc}/u.test(name)) return 'A name cannot contain control characters.';
  if (/\p{Cs}/u.test(name)) return 'A name must be valid Unicode.';
  if ([...name].length > PATH_LIMITS.nameLength) {
    return `A name can have at most ${PATH_LIMITS.nameLength} characters.`;
  }
  return null;
}

/** Why these names don't make a path, or null when they do. */
export function pathProblem(names: readonly string[]): string | null {
  if (names.length > PATH_LIMITS.depth) {
    return `A path can have at most ${PATH_LIMITS.depth} levels.`;
  }
  if (new TextEncoder().encode(`/${names.join('/')}`).length > PATH_LIMITS.bytes) {
    return `A path can have at most ${PATH_LIMITS.bytes} bytes.`;
  }
  return names.map(nameProblem).find(Boolean) ?? null;
}
