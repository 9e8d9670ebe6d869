import type { MailState } from '@stowage/api-client';
import type { Toast } from '@stowage/react-core';
import { messages } from '../messages';

const TYPES = { sending: 'info', outbox: 'info', delayed: 'warning', failed: 'error' } as const;

/** Says that a code was sent only if it was. */
export function codeToast(mail: MailState, sentTitle: string): Omit<Toast, 'id'> {
  if (mail === 'sent') return { type: 'success', title: sentTitle };
  return { type: TYPES[mail], ...messages.unsentCode[mail] };
}
