import type { Actor, PendingInvitation } from '@stowage/api-client';
import { canRevokeInvitation } from '@stowage/api-client/rules';
import { useCdnQuery, useFormat } from '@stowage/react-core';
import { MailCheck } from 'lucide-react';
import { Section } from '../layout/section';
import { Table } from '../layout/table';
import { Loaded } from '../loading/loaded';
import { REFRESH_PERIOD } from '../loading/refresh-period';
import { useWorkspaceMessages } from '../messages';
import { CallButton } from './call-button';

export function PendingInvitations({ actor }: { actor: Actor }) {
  const messages = useWorkspaceMessages();
  const invitations = useCdnQuery(
    ['invitations'],
    (client, options) => client.invitations.list(options),
    { refetchInterval: REFRESH_PERIOD },
  );

  return (
    <Section title={messages.pendingInvitations}>
      <Loaded query={invitations}>
        {(list) => (
          <Table
            label={messages.pendingInvitations}
            empty={{ icon: <MailCheck />, title: messages.noInvitations }}
            className="stw-invitations"
            columns={[messages.email, messages.invitedBy, messages.expires, messages.actions]}
          >
            {list.map((invitation) => (
              <InvitationRow key={invitation.id} actor={actor} invitation={invitation} />
            ))}
          </Table>
        )}
      </Loaded>
    </Section>
  );
}

function InvitationRow({ actor, invitation }: { actor: Actor; invitation: PendingInvitation }) {
  const messages = useWorkspaceMessages();
  const format = useFormat();
  return (
    <tr>
      <td className="stw-record-name">{invitation.email}</td>
      <td className="stw-muted" data-label={messages.invitedBy}>
        {invitation.inviterName}
      </td>
      <td className="stw-muted" data-label={messages.expires}>
        {format.dateTime(invitation.expiresAt)}
      </td>
      <td>
        {canRevokeInvitation(actor, invitation) && (
          <CallButton
            call={(client, options) => client.invitations.revoke(invitation.id, options)}
            titles={{ success: messages.invitationRevoked, error: messages.revokeInvitationFailed }}
          >
            {messages.revoke}
          </CallButton>
        )}
      </td>
    </tr>
  );
}
