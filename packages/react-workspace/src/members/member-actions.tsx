import type { Actor, Member } from '@stowage/api-client';
import { canChangeRole, canKick } from '@stowage/api-client/rules';
import { useWorkspaceMessages } from '../messages';
import { CallButton } from './call-button';

export function MemberActions({ actor, member }: { actor: Actor; member: Member }) {
  const messages = useWorkspaceMessages();
  if (member.role === 'owner') {
    return <span className="stw-muted stw-small">{messages.cannotModifyOwner}</span>;
  }

  const change = member.role === 'admin' ? 'demote' : 'promote';
  return (
    <div className="stw-record-actions">
      {canChangeRole(actor, member) && (
        <CallButton
          call={(client, options) => client.members[change](member.id, options)}
          titles={{
            loading: messages.updatingRole,
            success: messages[`${change}d`],
            error: messages.roleFailed,
          }}
        >
          {messages[change]}
        </CallButton>
      )}
      {canKick(actor, member) && (
        <CallButton
          call={(client, options) => client.members.kick(member.id, options)}
          titles={{
            loading: messages.kicking,
            success: messages.kicked,
            error: messages.kickFailed,
          }}
        >
          {messages.kick}
        </CallButton>
      )}
    </div>
  );
}
