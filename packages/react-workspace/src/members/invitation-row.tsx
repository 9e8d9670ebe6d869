import type { Actor, PendingInvitation } from '@stowage/api-client';
import { canRevokeInvitation } from '@stowage/api-client/rules';
import { Button, useFormat, useServerConfig } from '@stowage/react-core';
import { useCopy } from '@stowage/react-core/browser';
import { Badge } from '@stowage/react-core/controls';
import { useWorkspaceMessages } from '../messages/use-messages';
import { CallButton } from './call-button';
import { invitationToast } from './invitation-toast';

const TONES = {
  sending: 'neutral',
  outbox: 'neutral',
  delayed: 'warning',
  failed: 'danger',
} as const;

export function InvitationRow({
  actor,
  invitation,
}: {
  actor: Actor;
  invitation: PendingInvitation;
}) {
  const messages = useWorkspaceMessages();
  const format = useFormat();
  const copy = useCopy();
  const sendsMail = useServerConfig().data?.mail === 'smtp';
  const { id, email, link, mail } = invitation;
  return (
    <tr>
      <td>
        <div className="stw-invitee">
          <span className="stw-record-name">{email}</span>
          {mail !== 'sent' && <Badge tone={TONES[mail]}>{messages.unsentMail[mail].label}</Badge>}
        </div>
      </td>
      <td className="stw-muted" data-label={messages.invitedBy}>
        {invitation.inviterName}
      </td>
      <td className="stw-muted" data-label={messages.expires}>
        {format.dateTime(invitation.expiresAt, { dateStyle: 'medium' })}
      </td>
      <td>
        {canRevokeInvitation(actor, invitation) && (
          <div className="stw-record-actions">
            {link && (
              <Button size="small" onClick={() => copy(link)}>
                {messages.copyLink}
              </Button>
            )}
            {link && sendsMail && (
              <CallButton
                call={(client) => client.invitations.resend(id)}
                titles={{
                  success: (resent) => invitationToast(resent.mail, messages.resent, messages),
                  error: messages.resendFailed,
                }}
              >
                {messages.resend}
              </CallButton>
            )}
            <CallButton
              call={(client) => client.invitations.revoke(id)}
              titles={{
                success: messages.invitationRevoked,
                error: messages.revokeInvitationFailed,
              }}
            >
              {messages.revoke}
            </CallButton>
          </div>
        )}
      </td>
    </tr>
  );
}
