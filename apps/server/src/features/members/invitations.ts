import { randomUUID } from 'node:crypto';
import { canInvite, canRevokeInvitation } from '@stowage/api-client/rules';
import { type Actor, requirePermission } from '../../base/actor';
import { DAY } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret } from '../../base/secrets';
import type { Db } from '../../db/tables';
import { composeMail } from '../../mail/compose';
import { queueMail, sendQueuedMail } from '../../mail/queue';
import { type Wording, wordingFor } from '../../mail/wording';
import { countAttempt } from '../accounts/rate-limits';
import { readableEmail } from '../accounts/readable-email';
import type { User } from '../accounts/users';
import { recordAudit } from '../audit/recording';
import { actorOfMember } from '../workspaces/membership';
import { invitationLink, tokenHashOf } from './invitation-links';

const LIFETIME_DAYS = 7;
const NO_PERSON = 'An administrator';

/** The invitations that can still be accepted, each with its workspace's name and logo. */
export function pendingInvitations(db: Db, now: number) {
  return db
    .selectFrom('invitations')
    .innerJoin('workspaces', 'workspaces.id', 'invitations.workspaceId')
    .selectAll('invitations')
    .select(['workspaces.name as workspaceName', 'workspaces.logo'])
    .where('invitations.expiresAt', '>', now)
    .orderBy('invitations.createdAt', 'desc');
}

export async function isInvited(db: Db, email: string, now: number): Promise<boolean> {
  return Boolean(await pendingInvitations(db, now).where('email', '=', email).executeTakeFirst());
}

/** What the messages about an invitation name. A key or a token invites in no person's name. */
export function namesIn(
  { inviterName, workspaceName }: { inviterName: string; workspaceName: string },
  wording: Wording,
) {
  const inviter = inviterName === NO_PERSON ? wording.say('administrator') : inviterName;
  return { inviter, workspace: workspaceName };
}

/** Mails a link. Inviting an address again ends its earlier link. */
export async function invite(
  deps: Deps<'config' | 'db' | 'mailer' | 'jobs' | 'clock'>,
  actor: Actor,
  email: string,
) {
  if (!canInvite(actor))
    throw new Refusal('forbidden', 'This needs the "members:manage" permission.');
  const { workspaceId, subject: inviterId } = actor;
  await countAttempt(deps, 'invitationsByInviter', inviterId);
  const id = randomUUID();
  const now = deps.clock.now();

  const mailId = await deps.db.transaction().execute(async (db) => {
    const members = db
      .selectFrom('members')
      .innerJoin('users', 'users.id', 'members.userId')
      .select('name')
      .where('members.workspaceId', '=', workspaceId);
    if (await members.where('email', '=', email).executeTakeFirst()) {
      throw new Refusal('already_member', `${readableEmail(email)} is already in this workspace.`);
    }
    const inviter =
      actor.role && (await members.where('userId', '=', inviterId).executeTakeFirst());
    await db
      .deleteFrom('invitations')
      .where((eb) => eb.and({ workspaceId, email }))
      .execute();
    await db
      .insertInto('invitations')
      .values({
        id,
        workspaceId,
        email,
        tokenHash: tokenHashOf(deps.config, id),
        inviterId,
        inviterName: inviter?.name ?? NO_PERSON,
        apiKeyId: actor.apiKeyId ?? actor.mintedBy ?? null,
        seen: 0,
        createdAt: now,
        expiresAt: now + LIFETIME_DAYS * DAY,
      })
      .execute();
    const target = { id, name: readableEmail(email) };
    await recordAudit({ ...deps, db }, actor, { action: 'member.invited', target });
    return queueInvitation(deps, db, id, now);
  });
  return { mail: await sendQueuedMail(deps, mailId) };
}

/** Mails the same link again, and starts its days afresh. */
export async function resendInvitation(
  deps: Deps<'config' | 'db' | 'mailer' | 'jobs' | 'clock'>,
  actor: Actor,
  id: string,
) {
  await countAttempt(deps, 'invitationsByInviter', actor.subject);
  const now = deps.clock.now();
  const mailId = await deps.db.transaction().execute(async (db) => {
    const target = await requireManageable(db, actor, id, now);
    await recordAudit({ ...deps, db }, actor, { action: 'member.invited', target });
    await db
      .updateTable('invitations')
      .set({ expiresAt: now + LIFETIME_DAYS * DAY })
      .where('id', '=', id)
      .execute();
    await db.deleteFrom('mails').where('invitationId', '=', id).execute();
    return queueInvitation(deps, db, id, now);
  });
  return { mail: await sendQueuedMail(deps, mailId) };
}

async function queueInvitation(
  deps: Deps<'config'>,
  db: Db,
  id: string,
  now: number,
): Promise<string> {
  const { email, expiresAt, ...invitation } = await pendingInvitations(db, now)
    .where('invitations.id', '=', id)
    .executeTakeFirstOrThrow();
  const users = db.selectFrom('users').select(['language', 'browserLanguage']);
  const wording = wordingFor(
    await users.where('email', '=', email).executeTakeFirst(),
    await users.where('id', '=', invitation.inviterId).executeTakeFirst(),
  );
  const names = namesIn(invitation, wording);
  const mail = composeMail(wording, {
    to: email,
    subject: wording.say('invitationSubject', names),
    lead: wording.say('sentence', { text: wording.say('invitation', names) }),
    action: { label: wording.say('openInvitation'), url: invitationLink(deps.config, id) },
    footnote: wording.say('invitationFootnote', {
      days: LIFETIME_DAYS,
      email: readableEmail(email),
    }),
  });
  return queueMail(db, mail, { invitationId: id, expiresAt }, now);
}

export async function listInvitations(
  { db, clock, config }: Deps<'config' | 'db' | 'clock'>,
  actor: Actor,
) {
  requirePermission(actor, 'members:read');
  const pending = await pendingInvitations(db, clock.now())
    .where('workspaceId', '=', actor.workspaceId)
    .leftJoin('mails', 'mails.invitationId', 'invitations.id')
    .select('mails.state')
    .execute();
  return pending.map(({ id, email, inviterId, inviterName, expiresAt, state }) => ({
    id,
    email: readableEmail(email),
    inviterId,
    inviterName,
    expiresAt: new Date(expiresAt).toISOString(),
    link: canRevokeInvitation(actor, { inviterId }) ? invitationLink(config, id) : null,
    mail: state ?? (config.smtpUrl ? ('sent' as const) : ('outbox' as const)),
  }));
}

export function revokeInvitation(
  { db, clock }: Deps<'db' | 'clock'>,
  actor: Actor,
  id: string,
): Promise<void> {
  return db.transaction().execute(async (db) => {
    const target = await requireManageable(db, actor, id, clock.now());
    await db.deleteFrom('invitations').where('id', '=', id).execute();
    await recordAudit({ db, clock }, actor, { action: 'member.invitation_revoked', target });
  });
}

/** Gives the invitation as the audit names it. */
async function requireManageable(db: Db, actor: Actor, id: string, now: number) {
  const invitation = await pendingInvitations(db, now)
    .where('workspaceId', '=', actor.workspaceId)
    .where('invitations.id', '=', id)
    .executeTakeFirstOrThrow(noInvitation);
  if (!canRevokeInvitation(actor, invitation)) {
    throw new Refusal('forbidden', 'A Member can resend or revoke only their own invitations.');
  }
  return { id, name: readableEmail(invitation.email) };
}

export async function lookUpInvitation({ db, clock }: Deps<'db' | 'clock'>, token: string) {
  const { email, expiresAt, workspaceName, logo, inviterName } = await getByToken(
    db,
    token,
    clock.now(),
  );
  return {
    invite: { email: readableEmail(email), expiresAt: new Date(expiresAt).toISOString() },
    workspace: { name: workspaceName, logo },
    inviter: { name: inviterName },
  };
}

export function acceptInvitation(
  deps: Deps<'db' | 'clock'>,
  user: User,
  token: string,
): Promise<{ workspace: string }> {
  const now = deps.clock.now();
  return deps.db.transaction().execute(async (db) => {
    const { id, email, workspaceId } = await getByToken(db, token, now);
    if (email !== user.email) {
      throw new Refusal(
        'wrong_address',
        `This invitation is for ${readableEmail(email)}, and you are signed in as ${readableEmail(user.email)}.`,
      );
    }
    await db.deleteFrom('invitations').where('id', '=', id).execute();
    await db
      .insertInto('members')
      .values({ workspaceId, userId: user.id, role: 'member', joinedAt: now })
      .execute();
    await db.updateTable('users').set({ workspaceId }).where('id', '=', user.id).execute();
    const member = await actorOfMember({ db }, user, workspaceId);
    await recordAudit({ ...deps, db }, member, { action: 'member.joined', target: user });
    return { workspace: workspaceId };
  });
}

function getByToken(db: Db, token: string, now: number) {
  const hash = hashSecret(token);
  return pendingInvitations(db, now)
    .where((eb) => eb.or({ tokenHash: hash, formerTokenHash: hash }))
    .executeTakeFirstOrThrow(noInvitation);
}

function noInvitation(): Refusal {
  return new Refusal('not_found', 'This invitation has been used or revoked, or has expired.');
}
