import type { KeyboardEvent } from 'react';

/** Whether a key is this letter's. On a layout such as Russian, which has none, its place decides. */
export function isShortcut({ key, code }: KeyboardEvent, letter: string): boolean {
  return /^[ -~]$/.test(key) ? key.toLowerCase() === letter : code === `Key${letter.toUpperCase()}`;
}
