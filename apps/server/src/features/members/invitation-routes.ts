import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done, Id, Instant, line } from '../../http/fields';
import { Mailed, MailState } from '../../mail/state';
import { Email } from '../accounts/schemas';
import {
  acceptInvitation,
  invite,
  listInvitations,
  lookUpInvitation,
  resendInvitation,
  revokeInvitation,
} from './invitations';
import { listNotifications, markNotificationsSeen } from './notifications';

const Token = z.object({ token: line(200) });

const PendingBody = z.object({
  id: Id,
  email: z.string(),
  inviterId: z.string(),
  inviterName: z.string(),
  expiresAt: Instant,
  link: z.string().nullable().describe('Null for a caller who may not revoke it.'),
  mail: MailState,
});

const InvitationBody = z.object({
  invite: z.object({ email: z.string(), expiresAt: Instant }),
  workspace: z.object({ name: z.string(), logo: z.string().nullable() }),
  inviter: z.object({ name: z.string() }),
});

const NotificationBody = z.object({
  id: Id,
  from: z.string(),
  message: z.string(),
  method: z.string().describe('`Invite:` or `Open:`, and a link.'),
  seen: z.boolean(),
  createdAt: Instant,
});

export const invitationRoutes: Routes = (api, deps) => {
  api.post(
    '/workspace/invite',
    {
      config: { creates: true },
      schema: {
        operationId: 'createInvitation',
        summary: 'Invite an address',
        description: 'It lasts seven days. For any member, or with `members:manage`.',
        body: z.object({ email: Email }),
        response: { 200: Mailed },
      },
    },
    ({ actor, body }) => invite(deps, actor, body.email),
  );

  api.post(
    '/workspace/invitations/:id/resend',
    {
      config: { creates: true },
      schema: {
        operationId: 'resendInvitation',
        summary: "Mail an invitation's link again",
        description: 'For whoever sent it, or with `members:manage`.',
        params: z.object({ id: Id }),
        response: { 200: Mailed },
      },
    },
    ({ actor, params }) => resendInvitation(deps, actor, params.id),
  );

  api.get(
    '/workspace/invitations',
    {
      schema: {
        operationId: 'listInvitations',
        summary: 'The pending invitations',
        description: 'Needs `members:read`.',
        response: { 200: z.array(PendingBody) },
      },
    },
    ({ actor }) => listInvitations(deps, actor),
  );

  api.delete(
    '/workspace/invitations/:id',
    {
      schema: {
        operationId: 'revokeInvitation',
        summary: 'Revoke an invitation',
        description: 'For whoever sent it, or with `members:manage`.',
        params: z.object({ id: Id }),
        response: { 200: Done },
      },
    },
    ({ actor, params }) => done(revokeInvitation(deps, actor, params.id)),
  );

  api.get(
    '/get/invitations/:token',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'getInvitation',
        summary: 'What a link invites to',
        description: 'Needs no credential but the token in the link.',
        params: Token,
        response: { 200: InvitationBody },
      },
    },
    ({ params }) => lookUpInvitation(deps, params.token),
  );

  api.post(
    '/workspace/acceptinvite',
    {
      config: { caller: 'verified' },
      schema: {
        operationId: 'acceptInvitation',
        summary: 'Accept an invitation',
        description: 'It works once, for the address that it was sent to.',
        body: Token,
        response: { 200: z.object({ workspace: Id }) },
      },
    },
    ({ user, body }) => acceptInvitation(deps, user, body.token),
  );

  api.get(
    '/get/notifications',
    {
      config: { caller: 'user' },
      schema: {
        operationId: 'listNotifications',
        summary: "The user's notifications, newest first",
        description: 'Invitations to the signed-in user, and files that came through their links.',
        response: { 200: z.array(NotificationBody) },
      },
    },
    ({ user }) => listNotifications(deps, user),
  );

  api.post(
    '/notifications/seen',
    {
      config: { caller: 'user' },
      schema: {
        operationId: 'markNotificationsSeen',
        summary: 'Mark all notifications seen',
        description: 'For the signed-in user.',
        response: { 200: Done },
      },
    },
    ({ user }) => done(markNotificationsSeen(deps, user)),
  );
};
