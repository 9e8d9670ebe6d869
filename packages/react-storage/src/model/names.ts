import { type Entry, labelledNames } from '@stowage/api-client';

/** What an entry is called on the screen: a folder's label stands for its name. */
export function nameOf(entry: Entry): string {
  return (entry.kind === 'folder' && entry.label) || entry.name;
}

/** The same for each step of its path. */
export function namesOf({ path, pathLabels }: Entry): string[] {
  return labelledNames(path, pathLabels);
}

/** The path of an entry's folder, to be read and not to be sent. */
export function placeOf(entry: Entry): string {
  return `/${namesOf(entry).slice(0, -1).join('/')}`;
}
