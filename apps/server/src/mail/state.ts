import { z } from 'zod';

export const MailState = z.enum(['sent', 'sending', 'delayed', 'failed', 'outbox']).meta({
  id: 'MailState',
  description:
    'A `delayed` mail is tried again, and a `failed` one is not. With `outbox`, the server sends none.',
});

export type MailState = z.infer<typeof MailState>;

/** The reply of a call that mails something. */
export const Mailed = z.object({ mail: MailState });
