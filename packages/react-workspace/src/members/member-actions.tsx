import type { Actor, Member } from '@stowage/api-client';
import { canChangeRole, canKick } from '@stowage/api-client/rules';
import { Button } from '@stowage/react-core';
import { DialogTrigger } from '../layout/dialog-trigger';
import { useWorkspaceMessages } from '../messages/use-messages';
import { CallButton } from './call-button';
import { KickDialog } from './kick-dialog';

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
          call={(client) => client.members[change](member.id)}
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
        <DialogTrigger
          button={(open) => (
            <Button size="small" onClick={open}>
              {messages.kick}
            </Button>
          )}
        >
          {(close) => <KickDialog actor={actor} member={member} onClose={close} />}
        </DialogTrigger>
      )}
    </div>
  );
}
