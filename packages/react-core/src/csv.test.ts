import { expect, test } from 'vitest';
import { toCsv } from './csv';

test('dates are instants, numbers are bare, and text is quoted', () => {
  const row = { date: new Date(0), path: '/a "b",\nç.txt', sentBytes: 1200, savedBytes: null };
  const headings = { date: 'Date', path: 'Path', savedBytes: 'Saved', sentBytes: 'Sent' };
  expect(toCsv([row], headings)).toBe(
    '\uFEFF"Date","Path","Saved","Sent"\r\n1970-01-01T00:00:00.000Z,"/a ""b"",\nç.txt",,1200\r\n',
  );
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['+1', `"'+1"`],
  ['-1', `"'-1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  [' =1', `"' =1"`],
  ['\t=1', `"\t'=1"`],
  ['/a;=1+1', `"/a;'=1+1"`],
  ['/a-b=c.txt', '"/a-b=c.txt"'],
])('%j stays text in a spreadsheet', (path, cell) => {
  expect(toCsv([{ path }], { path: 'Path' }).split('\r\n')[1]).toBe(cell);
});
