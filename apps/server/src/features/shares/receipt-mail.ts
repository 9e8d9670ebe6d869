import { DAY } from '../../base/clock';
import type { Deps } from '../../base/deps';
import type { JobKind, Slice, SliceResult } from '../../jobs/job-kind';
import { composeMail } from '../../mail/compose';
import { queueMail } from '../../mail/queue';
import { wordingFor } from '../../mail/wording';
import { findPlace } from '../../tree/places';
import { folderLink, receiptText } from './receipt-notices';

/** Tells a member what has come through their link since the last such mail. It has the share's id. */
export const mailReceiptsJob: JobKind = { name: 'mail-receipts', runSlice: mailReceipts };

function mailReceipts(
  { db, config, clock }: Deps<'db' | 'config' | 'clock'>,
  { id }: Slice,
): Promise<SliceResult> {
  return db.transaction().execute(async (db): Promise<SliceResult> => {
    const share = await db
      .selectFrom('shares')
      .innerJoin('users', 'users.id', 'shares.userId')
      .innerJoin('workspaces', 'workspaces.id', 'shares.workspaceId')
      .select(['shares.workspaceId', 'nodeId', 'email', 'workspaces.name as workspaceName'])
      .select(['language', 'browserLanguage'])
      .where('shares.id', '=', id)
      .executeTakeFirst();
    const folder = share && (await findPlace(db, share.nodeId));
    const receipts = await db
      .selectFrom('receipts')
      .select(['subject', 'name', 'files', 'mailedFiles'])
      .where('shareId', '=', id)
      .whereRef('mailedFiles', '<', 'files')
      .execute();
    if (!folder || receipts.length === 0) return 'finished';

    let count = 0;
    for (const { subject, files, mailedFiles } of receipts) {
      count += files - mailedFiles;
      await db
        .updateTable('receipts')
        .set({ mailedFiles: files })
        .where('subject', '=', subject)
        .execute();
    }
    const wording = wordingFor(share);
    const names = receipts.map(({ name }) => name);
    const mail = composeMail(wording, {
      to: share.email,
      subject: wording.say('receiptSubject', { workspace: share.workspaceName }),
      lead: wording.say('sentence', { text: receiptText(wording, names, count, folder) }),
      action: {
        label: wording.say('openFolder'),
        url: folderLink(config, share.workspaceId, folder),
      },
      footnote: wording.say('receiptFootnote'),
    });
    await queueMail(db, mail, { expiresAt: clock.now() + DAY }, clock.now());
    return 'finished';
  });
}
