import type { Actor, Member } from '@stowage/api-client';
import { useCdnQuery } from '@stowage/react-core';
import { MailCheck } from 'lucide-react';
import { Section } from '../layout/section';
import { Table } from '../layout/table';
import { Loaded } from '../loading/loaded';
import { REFRESH_PERIOD } from '../loading/refresh-period';
import { useWorkspaceMessages } from '../messages/use-messages';
import { InvitationRow } from './invitation-row';

export function PendingInvitations({ actor, members }: { actor: Actor; members?: Member[] }) {
  const messages = useWorkspaceMessages();
  const invitations = useCdnQuery(
    ['invitations'],
    (client, options) => client.invitations.list(options),
    { refetchInterval: REFRESH_PERIOD },
  );
  // The two lists are fetched apart, and the members' may be the newer.
  const joined = new Set(members?.map(({ email }) => email));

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
            {list
              .filter(({ email }) => !joined.has(email))
              .map((invitation) => (
                <InvitationRow key={invitation.id} actor={actor} invitation={invitation} />
              ))}
          </Table>
        )}
      </Loaded>
    </Section>
  );
}
