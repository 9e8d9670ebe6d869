const LINE_BREAK = /\r\n|\r|\n/g;

/** One character for each kind of line ending, so that a file's endings make a compact string. */
const CRLF = 'w';

/** What Monaco would lose of a text: it drops a byte order mark, and makes all line endings alike. */
export interface TextForm {
  bom: string;
  /** How each line but the last ends. */
  endings: string;
  /** The commonest ending, which new lines get. */
  usual: string;
}

/** A replacement, as Monaco reports it. Its lines count from 1, in the text as it was before. */
interface Edit {
  range: { startLineNumber: number; endLineNumber: number };
  text: string;
}

/** Splits a file's text into its form, and plain text with LF endings. */
export function separateForm(stored: string): { form: TextForm; text: string } {
  const body = stored.replace(/^\uFEFF+/, '');
  const endings = (body.match(LINE_BREAK) ?? []).map((it) => (it === '\r\n' ? CRLF : it)).join('');
  const count = (ending: string) => endings.length - endings.replaceAll(ending, '').length;
  const usual = ['\n', CRLF, '\r'].reduce((best, next) =>
    count(next) > count(best) ? next : best,
  );
  return {
    form: { bom: stored.slice(0, stored.length - body.length), endings, usual },
    text: body.replace(LINE_BREAK, '\n'),
  };
}

/** The form after edits that were made at once. Each ending that they didn't touch stays its line's. */
export function formAfter(form: TextForm, edits: readonly Edit[]): TextForm {
  const inOrder = [...edits].sort(
    ({ range: a }, { range: b }) =>
      a.startLineNumber - b.startLineNumber || a.endLineNumber - b.endLineNumber,
  );
  let [endings, copied] = ['', 0];
  for (const { range, text } of inOrder) {
    const replaced = form.endings.slice(range.startLineNumber - 1, range.endLineNumber - 1);
    const breaks = text.match(LINE_BREAK)?.length ?? 0;
    if (breaks === replaced.length) continue;
    endings += form.endings.slice(copied, range.startLineNumber - 1);
    endings += replaced.slice(0, breaks).padEnd(breaks, form.usual);
    copied = range.endLineNumber - 1;
  }
  return copied || endings ? { ...form, endings: endings + form.endings.slice(copied) } : form;
}

/** The text to store. */
export function restoreForm({ bom, endings, usual }: TextForm, text: string): string {
  let line = 0;
  const body = text.replace(LINE_BREAK, () => {
    const ending = endings[line++] ?? usual;
    return ending === CRLF ? '\r\n' : ending;
  });
  return bom + body;
}
