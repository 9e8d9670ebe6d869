import type { Entry, Selection } from '@stowage/api-client';

/** The rows that an action applies to. */
export interface Target {
  selection: Selection;
  count: number;
  /** The row itself, when there is just one. */
  entry?: Entry;
}

interface Listed {
  scope: { stacked: boolean };
  selection: { target?: Target; count: number; has(entry: Entry): boolean };
}

/** What acting on a row applies to: the whole selection if the row is part of it, else the row. */
export function targetAt({ scope, selection }: Listed, entry: Entry): Target {
  if (selection.target && selection.count > 1 && selection.has(entry)) return selection.target;
  return { selection: { uuids: [entry.uuid], all: scope.stacked }, count: 1, entry };
}
