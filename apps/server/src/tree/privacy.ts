import { sql } from 'kysely';
import { Refusal } from '../base/errors';
import { chunksOf } from '../db/chunks';
import { byVersionCount, type FileSet, filesUnder, filesWhere, loadFiles } from './file-sets';
import { below, isPrivate, type Place } from './places';
import { keepTrashPrivate } from './private-trash';
import type { WritableTree } from './tree';

// The one rule of privacy: no write makes readable what was private, unless its caller asked for
// just that. Whatever gives content a new place or a new access reports it to `noteExposure`, and
// every write passes `enforcePrivacy` before it commits.

/** Notes that what was at `from` is now at `to`, or has been copied there. */
export function noteExposure({ exposures }: WritableTree, from: Place, to: Place): void {
  if (isPrivate(from) && !isPrivate(to)) exposures.push({ from, to });
}

/** The same, for files that are about to move into a folder. */
export async function noteExposureOfFiles(tree: WritableTree, files: FileSet, folder: Place) {
  if (isPrivate(folder)) return;
  const { db, onExposure } = tree;
  let exposed = filesWhere(filesUnder(db, files, isPrivate), sql`files.access = 'inherit'`);
  // Only those are read that `enforcePrivacy` acts on: one is enough to refuse, and publishing a
  // file takes work only if another of its versions may be in the trash.
  if (onExposure === 'publish') exposed = byVersionCount(exposed).several;
  const loaded = await loadFiles(db, exposed, onExposure === 'refuse' ? 1 : undefined);
  for (const file of new Map(loaded.map((each) => [each.node.id, each])).values()) {
    noteExposure(tree, file, below(folder, file.node));
  }
}

/** Applies the rule to all that has been noted. Says whether that changed any node's access. */
export async function enforcePrivacy(tree: WritableTree): Promise<boolean> {
  const exposures = tree.exposures.splice(0);
  const [first] = exposures;
  if (!first) return false;

  if (tree.onExposure === 'refuse') {
    const { name } = first.from.node;
    throw new Refusal('would_publish', `"${name}" is private, and would be public there.`);
  }

  if (tree.onExposure === 'publish') {
    for (const { from, to } of exposures) {
      if (from.node.id === to.node.id) await keepTrashPrivate(tree, to.node);
    }
    return false;
  }

  for (const ids of chunksOf(exposures.map(({ to }) => to.node.id))) {
    await tree.db.updateTable('nodes').set({ access: 'private' }).where('id', 'in', ids).execute();
  }
  return true;
}
