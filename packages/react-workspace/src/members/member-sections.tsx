import type { Actor } from '@stowage/api-client';
import { canChangeRole, canInvite, canLeave } from '@stowage/api-client/rules';
import { useCdnQuery, useFeature } from '@stowage/react-core';
import { Section } from '../layout/section';
import { Loaded } from '../loading/loaded';
import { REFRESH_PERIOD } from '../loading/refresh-period';
import { useWorkspaceMessages } from '../messages/use-messages';
import { HandOverSection } from './hand-over-section';
import { InvitePopover } from './invite-popover';
import { LeaveSection } from './leave-section';
import { MemberList } from './member-list';
import { PendingInvitations } from './pending-invitations';

export default function MemberSections({ actor, onLeave }: { actor: Actor; onLeave(): void }) {
  const messages = useWorkspaceMessages();
  const members = useCdnQuery(['members'], (client, options) => client.members.list(options), {
    refetchInterval: REFRESH_PERIOD,
  });
  const [listsInvitations, letsLeave] = [useFeature('invitations'), useFeature('members')];
  const self = members.data?.find(({ id }) => id === actor.subject);
  const letsHandOver = useFeature('handOver');
  const heirs =
    members.data?.filter((member) => member !== self && canChangeRole(actor, member)) ?? [];

  return (
    <div className="stw-sections">
      <Section
        title={messages.members}
        description={messages.membersHint}
        action={canInvite(actor) && <InvitePopover ownEmail={self?.email} />}
      >
        <Loaded query={members}>{(list) => <MemberList members={list} actor={actor} />}</Loaded>
      </Section>
      {listsInvitations && <PendingInvitations actor={actor} members={members.data} />}
      {letsHandOver && heirs.length > 0 && <HandOverSection others={heirs} />}
      {letsLeave && canLeave(actor) && <LeaveSection actor={actor} onLeave={onLeave} />}
    </div>
  );
}
