type Cell = string | number | boolean | Date | null;

/** Without it, Excel reads UTF-8 as the system's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Where a spreadsheet would start a formula. One that splits on semicolons or tabs ignores our
 * quotes, so what follows those and line breaks can start a cell too.
 */
const FORMULA_START = /(^|[;\t\r\n])(?=[ "]*[=+\-@])/g;

/** The rows as CSV, with a column for each of the headings, in their order. */
export function toCsv<Field extends string>(
  rows: readonly Record<NoInfer<Field>, Cell>[],
  headings: Record<Field, string>,
): string {
  const fields = Object.keys(headings) as Field[];
  const lines = [headings, ...rows].map((row) => fields.map((field): Cell => row[field]));
  return BYTE_ORDER_MARK + lines.map((line) => `${line.map(toCell).join(',')}\r\n`).join('');
}

function toCell(value: Cell): string {
  if (value instanceof Date) return value.toISOString();
  if (typeof value !== 'string') return String(value ?? '');
  return `"${value.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
}
