import type { FileAction } from './file-action';

// Every bundler replaces this, as React itself needs.
declare const process: { env: { NODE_ENV?: string } };

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A key with its modifiers. `command` is Ctrl or Cmd, whichever the keyboard has. */
export interface Chord {
  key: string;
  command: boolean;
  alt: boolean;
  shift: boolean;
}

export function parseChord(text: string): Chord {
  const modifiers = text.toLowerCase().split(/\+(?=.)/);
  const key = modifiers.pop() ?? '';
  return {
    key: key === 'space' ? ' ' : key,
    command: ['mod', 'ctrl', 'control', 'cmd', 'meta'].some((name) => modifiers.includes(name)),
    alt: modifiers.includes('alt'),
    shift: modifiers.includes('shift'),
  };
}

export function keysOf({ keys = [] }: FileAction): readonly string[] {
  return typeof keys === 'string' ? [keys] : keys;
}

/** Whether a press is this chord, which is written as `F2`, `?` or `Mod+Shift+S`. */
export function isChord(press: KeyPress, text: string): boolean {
  const { key, command, alt, shift } = parseChord(text);
  if (command !== (press.ctrlKey || press.metaKey) || alt !== press.altKey) return false;
  const isLetter = /^[a-z]$/.test(key);
  // Whether a sign needs Shift depends on the layout.
  const isSign = !isLetter && /^\S$/.test(key);
  if (!isSign && shift !== press.shiftKey) return false;
  // On a layout such as Russian, which has no Latin letters, a shortcut goes by its place.
  if (isLetter && (command || alt) && !/^[ -~]$/.test(press.key)) {
    return press.code === `Key${key.toUpperCase()}`;
  }
  return press.key.toLowerCase() === key;
}

/** Two actions with one key are an error in development. */
export function requireDistinctKeys(actions: readonly FileAction[]): void {
  if (process.env.NODE_ENV === 'production') return;
  const owners = new Map<string, string>();
  for (const action of actions) {
    for (const text of keysOf(action)) {
      const chord = JSON.stringify(parseChord(text));
      const owner = owners.get(chord);
      if (owner !== undefined) {
        throw new Error(
          `The file browser's actions "${owner}" and "${action.id}" both have the key ${text}.`,
        );
      }
      owners.set(chord, action.id);
    }
  }
}
