import { sql } from 'kysely';
import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { listOf } from '../../db/json-tables';
import { defer } from '../../db/trips';
import { recordChangesOfFiles } from '../../tree/change-log';
import { fileSetOf } from '../../tree/file-sets';
import type { FileItem } from '../../tree/items';
import { getFileByUuid, withServed } from '../../tree/lookup';
import { guardsOf, lockedRefusal, requireRight } from '../../tree/rights';
import { adjustAncestorTotals } from '../../tree/tallies';
import type { WriteDeps } from '../../tree/transactions';
import type { WritableTree } from '../../tree/tree';
import { type FileEntry, writeEntry } from '../files/entries';
import type { Decision } from './schemas';

const OUTCOMES = {
  approve: { status: 'available', action: 'approved' },
  reject: { status: 'rejected', action: 'rejected' },
} as const;

/** Deciding the same again changes nothing, and a rejection can be taken back. An approval can't. */
export function reviewVersion(
  deps: WriteDeps,
  actor: Actor,
  { uuid, decision, reason }: { uuid: string; decision: Decision; reason?: string },
): Promise<FileEntry> {
  return writeEntry(deps, actor, 'files:review', async (tree) => {
    const file = await getFileByUuid(tree, uuid);
    await decideAll(tree, [file], decision, reason);
    if (decision === 'reject' && file.version.status === 'available') {
      throw new Refusal('not_pending', 'This version is available already. Delete it instead.');
    }
    return getFileByUuid(tree, uuid);
  });
}

/** Passes over the versions that are available, or are as decided already. Says how many it changed. */
export async function decideAll(
  tree: WritableTree,
  files: readonly FileItem[],
  decision: Decision,
  reason?: string,
): Promise<number> {
  const { db } = tree;
  const { status, action } = OUTCOMES[decision];
  for (const file of files) requireRight(tree, file, 'files:review');
  const open = files.filter(({ version }) => ![status, 'available'].includes(version.status));
  if (open.length === 0) return 0;
  if (decision === 'approve') for (const file of open) await requireServedUnchanged(tree, file);

  const uuids = listOf(
    db,
    open.map(({ version }) => version.id),
  );
  const columns = { status, reason: (decision === 'reject' && reason) || null };
  await defer(db, db.updateTable('versions').set(columns).where('id', 'in', uuids));
  const decided = fileSetOf(db, open);
  // No tally changes, but the folders' dates do, and delivery's `Last-Modified` goes by those.
  await adjustAncestorTotals(tree, '+', { from: decided.rows, parentId: sql`"parentId"` });
  await recordChangesOfFiles(tree, action, decided);
  return open.length;
}

/** A locked file that serves nothing yet can be approved. One that does must go on serving the same. */
async function requireServedUnchanged(tree: WritableTree, file: FileItem): Promise<void> {
  const { locked, retainUntil } = guardsOf(tree, file);
  if (!locked && !retainUntil) return;
  const { version: served } = await withServed(tree.db, file);
  if (served && served.number < file.version.number) throw lockedRefusal(tree, file);
}
