import type { Actor } from '@stowage/api-client';
import { Button, refresh, useCdn, useToast } from '@stowage/react-core';
import { Confirm } from '../layout/confirm';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages/use-messages';
import { KeysOfMember } from './keys-of-member';

export function LeaveSection({ actor, onLeave }: { actor: Actor; onLeave(): void }) {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const toast = useToast();

  async function leave() {
    const { ok } = await toast.track(cdn.client.members.leave(), {
      success: messages.left,
      error: messages.leaveFailed,
    });
    if (!ok) return false;
    onLeave();
    await refresh(cdn, 'workspaces');
  }

  const action = (
    <Confirm
      button={(open) => <Button onClick={open}>{messages.leaveWorkspace}</Button>}
      title={messages.leaveWorkspace}
      description={messages.leaveHint}
      submitLabel={messages.leave}
      onSubmit={leave}
    >
      <KeysOfMember actor={actor} userId={actor.subject} />
    </Confirm>
  );
  return (
    <Section title={messages.leaveWorkspace} description={messages.leaveHint} action={action} />
  );
}
