import type { Config } from '../../base/config';
import type { Deps } from '../../base/deps';
import type { Db } from '../../db/tables';
import { findPlaces, type Place, pathOf } from '../../tree/places';

const MAX_NOTICES = 50;

/** What visitors have lately sent through a person's links, newest first. */
export async function listReceiptNotices({ db, config }: Deps<'db' | 'config'>, userId: string) {
  const receipts = await receiptsFor(db, userId)
    .selectAll('receipts')
    .select(['nodeId', 'workspaceId'])
    .orderBy('at', 'desc')
    .limit(MAX_NOTICES)
    .execute();
  const folders = await findPlaces(
    db,
    receipts.map(({ nodeId }) => nodeId),
  );
  return receipts.flatMap(({ subject, name, files, seenFiles, at, nodeId, workspaceId }) => {
    const folder = folders.get(nodeId);
    if (!folder) return [];
    return {
      id: subject.split(':').at(-1) ?? subject,
      from: name ?? ANONYMOUS,
      message: receiptText([name], files, folder),
      method: `Open:${folderLink(config, workspaceId, folder)}`,
      seen: seenFiles === files,
      createdAt: new Date(at).toISOString(),
    };
  });
}

export async function markReceiptsSeen({ db }: Deps<'db'>, userId: string): Promise<void> {
  await db
    .updateTable('receipts')
    .set((eb) => ({ seenFiles: eb.ref('files') }))
    .where('subject', 'in', receiptsFor(db, userId).select('subject'))
    .whereRef('seenFiles', '<', 'files')
    .execute();
}

const ANONYMOUS = 'A visitor';

export function receiptText(names: readonly (string | null)[], files: number, folder: Place) {
  const senders = names.length > 1 ? `${names.length} visitors` : (names[0] ?? ANONYMOUS);
  return `${senders} sent ${files === 1 ? 'a file' : `${files} files`} to ${pathOf(folder)}`;
}

export function folderLink({ publicUrl }: Config, workspaceId: string, folder: Place): string {
  const query = new URLSearchParams({ workspace: workspaceId, path: pathOf(folder) });
  return `${publicUrl}/app/storage?${query}`;
}

function receiptsFor(db: Db, userId: string) {
  return db
    .selectFrom('receipts')
    .innerJoin('shares', 'shares.id', 'receipts.shareId')
    .where('userId', '=', userId)
    .where('files', '>', 0);
}
