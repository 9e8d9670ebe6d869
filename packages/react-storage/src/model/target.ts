import type { Entry, Selection } from '@stowage/api-client';
import { nameOf } from './names';

/** The rows that an action applies to. */
export interface Target {
  /** Those of the rows that are loaded. After Select all in a long listing there are more. */
  entries: readonly Entry[];
  /** All of the rows, as `files.bulk` and `files.zip` take them. */
  selection: Selection;
  /** How many rows there are. */
  count: number;
}

export const NO_TARGET: Target = { entries: [], selection: { uuids: [] }, count: 0 };

/** With `allVersions`, a file's row stands for every version of it. */
export function targetOf(entry: Entry, allVersions: boolean): Target {
  return { entries: [entry], selection: { uuids: [entry.uuid], all: allVersions }, count: 1 };
}

/** The row itself, when there is just one. */
export function onlyEntryOf({ entries, count }: Target): Entry | undefined {
  return count === 1 ? entries[0] : undefined;
}

/** What that row is called. */
export function onlyNameOf(target: Target): string | undefined {
  const entry = onlyEntryOf(target);
  return entry && nameOf(entry);
}

export function takesAllVersions({ selection }: Target): boolean {
  return Boolean('uuids' in selection ? selection.all : selection.listing.stacked);
}
