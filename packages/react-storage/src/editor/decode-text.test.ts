import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from './decode-text';

const TEXT = 'Name;Größe\r\ncafé;灯泡';
const littleEndian = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a BOM', `\uFEFF${TEXT}`],
  ['an empty file', ''],
  ['a coloured log', '\x1b[31mred'],
])('reads %s', (_name, text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});

test.each([
  ['Windows-1252', Buffer.from('café', 'latin1')],
  ['UTF-16LE', littleEndian('\uFEFF灯泡')],
  ['UTF-16BE', littleEndian(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16 without a BOM, which is valid UTF-8', littleEndian('plain')],
  ['a PNG', Buffer.from('89504e470d0a1a0a0000000d', 'hex')],
])('refuses %s', (_name, bytes) => {
  expect(decodeText(bytes)).toBeNull();
});

test('the start of a file may end within a character', () => {
  const start = Buffer.from('a灯').subarray(0, 3);
  expect(decodeText(start, true)).toBe('a');
  expect(decodeText(start)).toBeNull();
});

test('whatever is read as UTF-8 encodes back to the same bytes', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
      const bytes = Buffer.concat(pieces);
      const decoded = decodeText(bytes);
      fc.pre(decoded !== null);
      expect(Buffer.from(decoded).equals(bytes)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
