import { type Mailed, type MailState, toMailed } from './mail';
import type { Result } from './result';
import type { CallOptions } from './transport/call-options';
import { nothing, type Transport } from './transport/transport';

/** An invitation as its workspace sees it. */
export interface PendingInvitation {
  id: string;
  email: string;
  inviterId: string;
  inviterName: string;
  expiresAt: Date;
  /** What the mail links to. Null for a caller who may not revoke the invitation. */
  link: string | null;
  mail: MailState;
}

/** An invitation as the holder of its link sees it. */
export interface Invitation {
  /** The one address that can accept it. A basic server may not say. */
  email: string | null;
  workspace: { name: string; logo: string | null };
  inviter: { name: string };
}

export interface Notification {
  id: string;
  from: string;
  message: string;
  seen: boolean;
  createdAt: Date;
  /** For `invitations.lookUp` and `accept`, when it tells of an invitation. */
  invitationToken: string | null;
  /** The console's page for it, when it tells of files that have come through a link. */
  url: string | null;
}

export interface InvitationCalls {
  /** Mails a link that lasts seven days, in place of any earlier one. 409 for a member. */
  create(email: string, options?: CallOptions): Promise<Result<Mailed>>;
  /** Mails the same link again, which then lasts seven days from now. */
  resend(id: string, options?: CallOptions): Promise<Result<Mailed>>;
  list(options?: CallOptions): Promise<Result<PendingInvitation[]>>;
  revoke(id: string, options?: CallOptions): Promise<Result>;
  /** Needs no sign-in. 404 once it has been used, revoked or has expired. */
  lookUp(token: string, options?: CallOptions): Promise<Result<Invitation>>;
  /** Joins the workspace, which becomes the user's choice. */
  accept(token: string, options?: CallOptions): Promise<Result<{ workspaceId: string }>>;
}

export interface NotificationCalls {
  /** Newest first. None until the user's address is verified. */
  list(options?: CallOptions): Promise<Result<Notification[]>>;
  markSeen(options?: CallOptions): Promise<Result>;
}

export function invitationCalls({ call }: Transport): InvitationCalls {
  return {
    create: (email, options) =>
      call('POST /workspace/invite', { body: { email } }, options, toMailed),
    resend: (id, options) =>
      call('POST /workspace/invitations/{id}/resend', { params: { id } }, options, toMailed),
    list: (options) =>
      call('GET /workspace/invitations', {}, options, (invitations) =>
        invitations.map((invitation) => ({
          ...invitation,
          ...toMailed(invitation),
          expiresAt: new Date(invitation.expiresAt),
        })),
      ),
    revoke: (id, options) =>
      call('DELETE /workspace/invitations/{id}', { params: { id } }, options, nothing),
    lookUp: (token, options) =>
      call(
        'GET /get/invitations/{token}',
        { params: { token } },
        options,
        ({ invite, workspace, inviter }) => ({ email: invite.email ?? null, workspace, inviter }),
      ),
    accept: (token, options) =>
      call('POST /workspace/acceptinvite', { body: { token } }, options, ({ workspace }) => ({
        workspaceId: workspace,
      })),
  };
}

export function notificationCalls({ call }: Transport): NotificationCalls {
  return {
    list: (options) =>
      call('GET /get/notifications', {}, options, (notifications) =>
        notifications.map(({ method, createdAt, ...notification }) => ({
          ...notification,
          createdAt: new Date(createdAt),
          invitationToken: /Invite:.*\/([^/\s]+)\s*$/.exec(method)?.[1] ?? null,
          url: /^Open:(.+)/.exec(method)?.[1] ?? null,
        })),
      ),
    markSeen: (options) => call('POST /notifications/seen', {}, options, nothing),
  };
}
