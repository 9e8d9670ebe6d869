import type { Logger } from 'pino';
import { type Clock, MINUTE, SECOND } from '../clock';
import type { Db } from '../db/tables';
import type { Mailer } from './mailer';
import type { MailState } from './state';

const FIRST_RETRY = 2 * SECOND;
const LONGEST_RETRY = 10 * MINUTE;

/** How long an attempt has to hand its mail over. */
const HAND_OVER_TIMEOUT = 45 * SECOND;

/** How long one attempt has a mail to itself. It is tried again after that, should we crash. */
const CLAIM = MINUTE;

export interface MailDeps {
  db: Db;
  clock: Clock;
  log: Logger;
}

/** Tries to send one queued mail, unless another server is at it, and records how that went. */
export async function attemptMail(
  { db, clock, log }: MailDeps,
  mailer: Mailer,
  id: string,
  cancel: AbortController,
): Promise<MailState> {
  const update = db.updateTable('mails').where('id', '=', id);
  const claimed = await update
    .set((eb) => ({ attempts: eb('attempts', '+', 1), sendAt: clock.now() + CLAIM }))
    .where('sendAt', '<=', clock.now())
    .returning(['to', 'subject', 'text', 'html', 'attempts', 'expiresAt'])
    .executeTakeFirst();
  if (!claimed) return 'sending';

  const { attempts, expiresAt: never, ...mail } = claimed;
  const timer = setTimeout(() => cancel.abort(), HAND_OVER_TIMEOUT);
  let handedOver: Promise<unknown> | undefined;

  // The mail may now arrive whatever happens here, so only a request to try later repeats it.
  function onHandOver() {
    clearTimeout(timer);
    handedOver = update
      .set({ sendAt: never })
      .execute()
      .catch((error) => log.error(error, 'The mail queue failed'));
  }

  try {
    await mailer.send(mail, { signal: cancel.signal, onHandOver });
  } catch (error) {
    const { message, responseCode } = error as Error & { responseCode?: number };
    await handedOver;
    if (responseCode ? responseCode >= 500 : handedOver) {
      log.error(`A mail was not accepted, and will not be tried again: ${message}`);
      await update.set({ state: 'failed', sendAt: never }).execute();
      return 'failed';
    }
    log.warn(`A mail was not sent, and will be tried again: ${message}`);
    const sendAt = clock.now() + Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** (attempts - 1));
    await update.set({ state: 'delayed', sendAt }).execute();
    return 'delayed';
  } finally {
    clearTimeout(timer);
  }
  await db.deleteFrom('mails').where('id', '=', id).execute();
  return mailer.outcome;
}
