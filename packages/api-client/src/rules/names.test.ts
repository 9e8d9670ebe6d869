import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  copyName,
  encodePath,
  isOfType,
  joinPath,
  nameProblem,
  numberedName,
  parentPath,
  searchKey,
  sortKey,
  splitPath,
} from '../rules';

const SEEDED = { seed: 1, numRuns: 300 };
const names = fc
  .string({ unit: 'grapheme', minLength: 1 })
  .map((name) => name.normalize('NFC'))
  .filter((name) => !nameProblem(name));

test('paths are joined with one slash', () => {
  expect(joinPath('/a/', '/b', 'c.txt')).toBe('/a/b/c.txt');
  expect([parentPath('/a/b'), parentPath('/a'), parentPath('/')]).toEqual(['/a', '/', '/']);
});

test('any path comes back whole from a URL', () => {
  fc.assert(
    fc.property(fc.array(names, { minLength: 1, maxLength: 4 }), (path) => {
      const { pathname } = new URL(`https://cdn.example${encodePath(joinPath(...path))}`);
      expect(splitPath(pathname).map(decodeURIComponent)).toEqual(path);
    }),
    SEEDED,
  );
});

test.each([
  ['backup.tar.gz', 'backup (copy).tar.gz'],
  ['Makefile', 'Makefile (copy)'],
  ['.env', '.env (copy)'],
  ['jquery.min.js', 'jquery.min (copy).js'],
])('the copy of %s is %s', (name, copy) => {
  expect(copyName(name)).toBe(copy);
});

test('a suffix never pushes a name past the limit', () => {
  const longest = `${'灯'.repeat(251)}.png`;
  expect(numberedName(longest, 12)).toBe(`${'灯'.repeat(246)} (12).png`);
  expect(nameProblem(copyName(longest, 12))).toBeNull();
});

test('numbers in names sort by value', () => {
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 30n), fc.bigInt(0n, 10n ** 30n), (a, b) => {
      expect(sortKey(`IMG${a}.png`) < sortKey(`img00${b}.png`)).toBe(a < b);
    }),
    SEEDED,
  );
});

test.each([
  ['οδος', 'ΟΔΟΣΤΡΩΜΑ'],
  ['καφες', 'Καφές.txt'],
  ['résumé', 'RE\u0301SUME\u0301.pdf'],
  ['resume', 'résumé.pdf'],
  ['istanbul', 'İstanbul.jpg'],
  ['2026', '２０２６.xlsx'],
  ['10.30 AM', 'Screenshot at 10.30\u202fAM.png'],
  ['lodz', 'Łódź.jpg'],
  ['tieng viet', 'Tiếng Việt.doc'],
  ['елка', 'Ёлка.png'],
  ["anna's", 'Anna’s notes.txt'],
  ['ガイド', 'ｶﾞｲﾄﾞ.pdf'],
])('a search for %s finds %s', (search, name) => {
  expect(searchKey(name)).toContain(searchKey(search));
});

test.each([
  ['かき', 'かぎ'],
  ['कल', 'काल'],
  ['мои', 'мой'],
])('a search for %s misses %s, which has another letter', (search, name) => {
  expect(searchKey(name)).not.toContain(searchKey(search));
});

test.each([
  ['jpg', true],
  ['.JPG', true],
  ['image/*', true],
  ['image/jpeg', true],
  ['pg', false],
  ['video/*', false],
])('PHOTO.JPG is of the type %s: %s', (type, expected) => {
  expect(isOfType({ name: 'PHOTO.JPG', contentType: 'image/jpeg' }, [type])).toBe(expected);
});
