import { normalizeEmail } from '@stowage/api-client/rules';
import { Button, refresh, useCdn, useCoreMessages, useToast } from '@stowage/react-core';
import { UserPlus } from 'lucide-react';
import { PromptPopover } from '../layout/prompt-popover';
import { useWorkspaceMessages } from '../messages';

const TIMEOUT = 8000;

export function InvitePopover({ ownEmail }: { ownEmail?: string }) {
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useWorkspaceMessages();
  const toast = useToast();

  async function invite(text: string) {
    const email = normalizeEmail(text);
    if (email === '') return { text, error: messages.emailMissing };
    if (email === ownEmail) return { text, error: messages.cannotInviteSelf };

    const { ok } = await toast.track(cdn.client.invitations.create(email, { timeout: TIMEOUT }), {
      loading: messages.inviting,
      success: messages.invited,
      error: ({ status }) => (status === 409 ? messages.alreadyMember : core.somethingWentWrong),
    });
    if (!ok) return { text };
    void refresh(cdn, 'invitations');
  }

  return (
    <PromptPopover
      trigger={
        <Button variant="primary" icon={<UserPlus />}>
          {messages.invitePeople}
        </Button>
      }
      type="email"
      label={messages.email}
      hint={messages.inviteHint}
      placeholder={messages.enterEmail}
      submitLabel={messages.invite}
      onSubmit={invite}
    />
  );
}
