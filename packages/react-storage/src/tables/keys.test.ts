import { expect, test } from 'vitest';
import { isChord } from './keys';

const UNMODIFIED = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  ['Mod+S', { key: 's', ctrlKey: true }, true],
  ['Ctrl+s', { key: 's', metaKey: true }, true],
  ['Mod+S', { key: 'S', ctrlKey: true, shiftKey: true }, false],
  ['Mod+Shift+S', { key: 'S', ctrlKey: true, shiftKey: true }, true],
  ['Mod+S', { key: 'ы', code: 'KeyS', ctrlKey: true }, true],
  // AltGr types a letter.
  ['Mod+S', { key: 'ś', code: 'KeyS', ctrlKey: true, altKey: true }, false],
  ['s', { key: 'ы', code: 'KeyS' }, false],
  ['?', { key: '?', shiftKey: true }, true],
  ['Mod++', { key: '+', ctrlKey: true, shiftKey: true }, true],
  ['Space', { key: ' ' }, true],
  ['Delete', { key: 'Delete', shiftKey: true }, false],
])('%s and %o: %s', (chord, press, expected) => {
  expect(isChord({ ...UNMODIFIED, ...press }, chord)).toBe(expected);
});
