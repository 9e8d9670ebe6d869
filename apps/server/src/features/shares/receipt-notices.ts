import type { Config } from '../../base/config';
import type { Deps } from '../../base/deps';
import type { Db } from '../../db/tables';
import type { Wording } from '../../mail/wording';
import { findPlaces, lineageOf, type Place, pathOf } from '../../tree/places';

const MAX_NOTICES = 50;

/** What visitors have lately sent through a person's links, newest first. */
export async function listReceiptNotices(
  { db, config }: Deps<'db' | 'config'>,
  userId: string,
  wording: Wording,
) {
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
      from: name ?? wording.say('visitor'),
      message: receiptText(wording, [name], files, folder),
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

export function receiptText(
  { say }: Wording,
  names: readonly (string | null)[],
  files: number,
  place: Place,
) {
  const steps = lineageOf(place).map(({ label, name }) => label ?? name);
  const folder = `/${steps.slice(1).join('/')}`;
  return names.length > 1
    ? say('receipts', { visitors: names.length, files, folder })
    : say('receipt', { sender: names[0] ?? say('visitor'), files, folder });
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
