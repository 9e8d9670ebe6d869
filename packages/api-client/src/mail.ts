/**
 * How far a mail has got. A `delayed` one is tried again, and a `failed` one is not. With `outbox`
 * the server has no SMTP, and has printed and saved the mail instead.
 */
export type MailState = 'sent' | 'sending' | 'delayed' | 'failed' | 'outbox';

/** The reply of a call that mails something. The call succeeds even if the mail does not. */
export interface Mailed {
  mail: MailState;
}

/** A basic server doesn't say. */
export function toMailed(wire: Partial<Mailed> | undefined): Mailed {
  return { mail: wire?.mail ?? 'sent' };
}
