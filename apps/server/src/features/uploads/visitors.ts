// A link's visitor must not learn from an upload which names its folder holds.
import { numberedName } from '@stowage/api-client/rules';
import type { Db } from '../../db/tables';
import { findChild } from '../../tree/lookup';
import type { Place } from '../../tree/places';
import { findFreeName } from '../../tree/slots';
import type { FileEntry } from '../files/entries';

/** An entry under the names that it was sent with, whichever it has got. */
export function asSent(entry: FileEntry, names: readonly string[]): FileEntry {
  return { ...entry, path: `/${names.join('/')}`, name: names.at(-1) ?? '', pathLabels: undefined };
}

/** A file's path, with a number on each folder whose name a file has. A refusal would tell of that file. */
export async function numberBlockedFolders(
  db: Db,
  from: Place,
  names: readonly string[],
): Promise<readonly string[]> {
  const [wanted = '', ...rest] = names;
  if (rest.length === 0) return names;
  const isFile = ({ node }: Place) => node.kind === 'file';
  const name = await findFreeName(db, from, (nth) => numberedName(wanted, nth), isFile);
  const folder = await findChild(db, from, name);
  return [name, ...(folder ? await numberBlockedFolders(db, folder, rest) : rest)];
}
