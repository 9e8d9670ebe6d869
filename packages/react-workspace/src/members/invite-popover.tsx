import { normalizeEmail } from '@stowage/api-client/rules';
import {
  Button,
  refresh,
  useCdn,
  useCoreMessages,
  useErrorText,
  useToast,
} from '@stowage/react-core';
import { UserPlus } from 'lucide-react';
import { PromptPopover } from '../layout/prompt-popover';
import { useWorkspaceMessages } from '../messages/use-messages';
import { invitationToast } from './invitation-toast';

/** Longer than for other changes, since the reply waits for the mail server. */
const INVITE_SLOW_AFTER = 8000;

export function InvitePopover({ ownEmail }: { ownEmail?: string }) {
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const errorText = useErrorText();

  async function invite(text: string) {
    const email = normalizeEmail(text);
    if (email === '') return { text, error: messages.emailMissing };
    if (email === normalizeEmail(ownEmail ?? '')) return { text, error: messages.cannotInviteSelf };

    const result = await toast.track(cdn.client.invitations.create(email), {
      loading: messages.inviting,
      slowAfter: INVITE_SLOW_AFTER,
      success: ({ mail }) => invitationToast(mail, messages.invited, messages),
      error: ({ status }) => (status === 409 ? messages.alreadyMember : core.somethingWentWrong),
    });
    if (!result.ok) {
      return { text, error: result.error.field === 'email' ? errorText(result.error) : undefined };
    }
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
