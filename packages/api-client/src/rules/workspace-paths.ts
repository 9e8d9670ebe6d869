import { type Problem, problem } from './problems';

const RESERVED = ['avatars', 'logos', 'static', 'healthz'];
const MAX_LENGTH = 63;

/** Whether text is shaped like a uuid, in either case. */
export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

/** A workspace's path as it is stored: without the spaces and slashes typed around it. */
export function normalizeWorkspacePath(typed: string): string {
  return typed
    .trim()
    .replace(/^\/|\/$/g, '')
    .normalize('NFC');
}

/** Why a workspace can't have this path as its URL slug, or null when it can. */
export function workspacePathProblem(path: string): Problem | null {
  if (path === '') return problem('A path cannot be empty.', 'empty');
  if (path.length > MAX_LENGTH) {
    return problem(`A path can have at most ${MAX_LENGTH} characters.`, 'too_long', MAX_LENGTH);
  }
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u.test(path)) {
    const message = 'A path starts with a letter or digit, and may also contain ".", "_" and "-".';
    return problem(message, 'not_a_slug');
  }
  if (isUuid(path)) return problem('A path cannot be shaped like a uuid.', 'reserved', path);
  if (RESERVED.includes(path.toLowerCase())) {
    return problem(`The path "${path}" is reserved.`, 'reserved', path);
  }
  return null;
}

/** A path to offer for a workspace's name: `Acme Media` gives `acme-media`. */
export function suggestWorkspacePath(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return words.join('-').slice(0, MAX_LENGTH);
}
