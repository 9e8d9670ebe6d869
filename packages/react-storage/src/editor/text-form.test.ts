import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formAfter, restoreForm, separateForm } from './text-form';

const edit = (startLineNumber, endLineNumber, text) => ({
  range: { startLineNumber, endLineNumber },
  text,
});

test('an unedited text is stored as it was', () => {
  const unit = fc.constantFrom('\uFEFF', '\r', '\n', '\r\n', 'w', '\u2028', '$&');
  fc.assert(
    fc.property(fc.string({ unit }), (stored) => {
      const { form, text } = separateForm(stored);
      expect(text).not.toMatch(/^\uFEFF|\r/);
      expect(restoreForm(form, text)).toBe(stored);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['a character', [edit(2, 2, 'B')], 'a\nB\nc\nd\n', 'a\r\nB\nc\r\nd\r'],
  ['a new line', [edit(2, 2, 'x\n')], 'a\nx\nb\nc\nd\n', 'a\r\nx\r\nb\nc\r\nd\r'],
  ['a new first line', [edit(1, 1, '\n')], '\na\nb\nc\nd\n', '\r\na\r\nb\nc\r\nd\r'],
  ['a deleted line', [edit(1, 2, '')], 'b\nc\nd\n', 'b\nc\r\nd\r'],
  ['two at once', [edit(3, 4, ''), edit(1, 1, 'x\n')], 'x\na\nb\nd\n', 'x\r\na\r\nb\nd\r'],
  ['all of it', [edit(1, 5, 'z')], 'z', 'z'],
])('mixed line endings stay with their lines through an edit: %s', (_name, edits, text, stored) => {
  const { form } = separateForm('\uFEFFa\r\nb\nc\r\nd\r');
  expect(restoreForm(formAfter(form, edits), text)).toBe(`\uFEFF${stored}`);
});
