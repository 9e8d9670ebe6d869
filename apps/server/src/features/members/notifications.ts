import type { Deps } from '../../base/deps';
import { wordingFor } from '../../mail/wording';
import type { User } from '../accounts/users';
import { listReceiptNotices, markReceiptsSeen } from '../shares/receipt-notices';
import { invitationLink } from './invitation-links';
import { namesIn, pendingInvitations } from './invitations';

/** The invitations that await the user, also from before they registered, and what visitors have sent. */
export async function listNotifications(
  { db, clock, config }: Deps<'config' | 'db' | 'clock'>,
  user: User,
) {
  // Anyone can register any address, so until it is verified these may be someone else's.
  if (!user.verified) return [];
  const pending = await pendingInvitations(db, clock.now())
    .where('email', '=', user.email)
    .execute();
  const wording = wordingFor(user);
  const invitations = pending.map((invitation) => {
    const names = namesIn(invitation, wording);
    return {
      id: invitation.id,
      from: names.inviter,
      message: wording.say('invitation', names),
      method: `Invite:${invitationLink(config, invitation.id)}`,
      seen: invitation.seen === 1,
      createdAt: new Date(invitation.createdAt).toISOString(),
    };
  });
  const receipts = await listReceiptNotices({ db, config }, user.id, wording);
  return [...invitations, ...receipts].sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

export async function markNotificationsSeen({ db }: Deps<'db'>, user: User): Promise<void> {
  if (!user.verified) return;
  await db.updateTable('invitations').set({ seen: 1 }).where('email', '=', user.email).execute();
  await markReceiptsSeen({ db }, user.id);
}
