/** Prints rows in columns, under the headings that name their cells. */
export function printTable<Row>(rows: Row[], columns: Record<string, (row: Row) => unknown>): void {
  const cells = Object.values(columns);
  const lines = [
    Object.keys(columns),
    ...rows.map((row) => cells.map((cell) => String(cell(row)))),
  ];
  const widths = cells.map((_, index) =>
    lines.reduce((widest, line) => Math.max(widest, line[index]?.length ?? 0), 0),
  );
  for (const line of lines) {
    console.log(
      line
        .map((text, index) => text.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd(),
    );
  }
}
