import type { Deps } from '../../base/deps';
import type { User } from '../accounts/users';
import { invitationLink } from './invitation-links';
import { invitationText, pendingInvitations } from './invitations';

/** One for each invitation that awaits the user, those from before they registered included. */
export async function listNotifications(
  { db, clock, config }: Deps<'config' | 'db' | 'clock'>,
  user: User,
) {
  // Anyone can register any address, so until it is verified these may be someone else's.
  if (!user.verified) return [];
  const pending = await pendingInvitations(db, clock.now())
    .where('email', '=', user.email)
    .execute();
  return pending.map((invitation) => ({
    id: invitation.id,
    from: invitation.inviterName,
    message: invitationText(invitation),
    method: `Invite:${invitationLink(config, invitation.id)}`,
    seen: invitation.seen === 1,
    createdAt: new Date(invitation.createdAt).toISOString(),
  }));
}

export async function markNotificationsSeen({ db }: Deps<'db'>, user: User): Promise<void> {
  if (!user.verified) return;
  await db.updateTable('invitations').set({ seen: 1 }).where('email', '=', user.email).execute();
}
