import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from './decode-text';

const TEXT = 'Name;Größe\r\ncafé;灯泡';
const littleEndian = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT), 'utf-8', TEXT],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`), 'utf-8', `\uFEFF${TEXT}`],
  ['an empty file', Buffer.alloc(0), 'utf-8', ''],
  ['a coloured log', Buffer.from('\x1b[31mred'), 'utf-8', '\x1b[31mred'],
  ['UTF-16LE', littleEndian(`\uFEFF${TEXT}`), 'utf-16', `\uFEFF${TEXT}`],
  ['UTF-16BE', littleEndian(`\uFEFF${TEXT}`).swap16(), 'utf-16', `\uFEFF${TEXT}`],
  ['UTF-16 without a BOM', littleEndian(TEXT), 'utf-16', TEXT],
  ['Windows-1252', Buffer.from('café', 'latin1'), 'legacy', 'café'],
])('reads %s', (_name, bytes, encoding, text) => {
  expect(decodeText(bytes)).toEqual({ encoding, text });
});

test.each([
  ['a PNG', '89504e470d0a1a0a0000000d'],
  ['zeros, which are valid UTF-8', '00000000'],
  ['UTF-32', 'fffe000061000000'],
])('takes %s for binary', (_name, hex) => {
  expect(decodeText(Buffer.from(hex, 'hex'))).toBeNull();
});

test('the start of a file may end within a character', () => {
  const start = Buffer.from('a灯').subarray(0, 3);
  expect(decodeText(start, true)).toEqual({ encoding: 'utf-8', text: 'a' });
  expect(decodeText(start)?.encoding).toBe('legacy');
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
      fc.pre(decoded?.encoding === 'utf-8');
      expect(Buffer.from(decoded.text).equals(bytes)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
