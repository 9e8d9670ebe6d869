import type { MailState } from '@stowage/api-client';
import type { Toast } from '@stowage/react-core';
import type { WorkspaceMessages } from '../messages/use-messages';

const TYPES = { sending: 'info', outbox: 'info', delayed: 'warning', failed: 'warning' } as const;

/** Says that an invitation was mailed only if it was. */
export function invitationToast(
  mail: MailState,
  sentTitle: string,
  messages: WorkspaceMessages,
): Omit<Toast, 'id'> {
  if (mail === 'sent') return { type: 'success', title: sentTitle };
  return {
    type: TYPES[mail],
    title: messages.notMailed,
    description: messages.unsentMail[mail].hint,
  };
}
