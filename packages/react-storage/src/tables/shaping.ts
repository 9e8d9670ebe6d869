/** Takes the built-in table, and returns the one to use. */
export type Shaper<Item> = (builtIn: readonly Item[]) => readonly Item[];

// Every bundler replaces this, as React itself needs.
declare const process: { env: { NODE_ENV?: string } };

/** A table as the host wants it. Two items with one id are an error in development. */
export function shape<Item extends { id: string }>(
  name: 'columns' | 'actions' | 'details',
  builtIn: readonly Item[],
  shaper?: Shaper<Item>,
): readonly Item[] {
  const table = shaper?.(builtIn) ?? builtIn;
  if (process.env.NODE_ENV !== 'production') {
    const ids = table.map(({ id }) => id);
    const repeated = ids.find((id, index) => ids.indexOf(id) < index);
    if (repeated !== undefined) {
      throw new Error(
        `Two of the file browser's ${name} have the id "${repeated}". To replace one, leave it out of the table.`,
      );
    }
  }
  return table;
}
