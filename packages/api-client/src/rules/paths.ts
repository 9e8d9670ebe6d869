import { type Problem, problem } from './problems';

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
export function nameProblem(name: string): Problem | null {
  const { nameLength } = PATH_LIMITS;
  if (name === '') return problem('A name cannot be empty.', 'empty');
  if (name === '.' || name === '..') {
    return problem(`"${name}" cannot be used as a name.`, 'reserved', name);
  }
  if (name.includes('/')) return problem('A name cannot contain a slash.', 'slash');
  if (/\p{Cc}/u.test(name)) {
    return problem('A name cannot contain control characters.', 'control_character');
  }
  if (/\p{Cs}/u.test(name)) return problem('A name must be valid Unicode.', 'malformed');
  if ([...name].length > nameLength) {
    return problem(`A name can have at most ${nameLength} characters.`, 'too_long', nameLength);
  }
  return null;
}

/** Why these names don't make a path, or null when they do. */
export function pathProblem(names: readonly string[]): Problem | null {
  if (names.length > PATH_LIMITS.depth) {
    return problem(`A path can have at most ${PATH_LIMITS.depth} levels.`, 'path_too_long');
  }
  if (new TextEncoder().encode(`/${names.join('/')}`).length > PATH_LIMITS.bytes) {
    return problem(`A path can have at most ${PATH_LIMITS.bytes} bytes.`, 'path_too_long');
  }
  return names.map(nameProblem).find(Boolean) ?? null;
}

/** What each step of a path is called on the screen, where a folder's label stands for its name. */
export function labelledNames(path: string, labels?: readonly (string | null)[] | null): string[] {
  return splitPath(path).map((name, depth) => labels?.[depth] ?? name);
}
