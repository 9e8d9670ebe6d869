import { SECOND } from '../base/clock';
import type { Deps } from '../base/deps';
import type { JobKind, Slice, SliceResult } from '../jobs/job-kind';

/** How long an attempt has to hand its mail over. The server's answer may take far longer. */
const HAND_OVER_TIMEOUT = 45 * SECOND;

export const sendMailJob: JobKind = { name: 'send-mail', concurrency: 20, runSlice: attemptMail };

/** Tries to send one mail, and records how that went. It throws to be tried again. */
async function attemptMail(
  { db, clock, log, mailer }: Deps<'db' | 'clock' | 'log' | 'mailer'>,
  { id, signal }: Slice,
): Promise<SliceResult> {
  const row = await db
    .selectFrom('mails')
    .select(['to', 'subject', 'text', 'html', 'isHandedOver'])
    .where('id', '=', id)
    .where('state', '<>', 'failed')
    .where('expiresAt', '>', clock.now())
    .executeTakeFirst();
  if (!row) return 'finished';

  const { isHandedOver, ...mail } = row;
  const update = db.updateTable('mails').where('id', '=', id);
  if (isHandedOver) {
    // A server died while it waited for the answer.
    await update.set({ state: 'failed' }).execute();
    return 'finished';
  }

  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), HAND_OVER_TIMEOUT);
  let handedOver: Promise<unknown> | undefined;

  function onHandOver() {
    clearTimeout(timer);
    handedOver = update
      .set({ isHandedOver: 1 })
      .execute()
      .catch((error) => log.error(error, "A mail's progress was not saved"));
  }

  try {
    await mailer.send(mail, { signal: AbortSignal.any([signal, timeout.signal]), onHandOver });
  } catch (error) {
    const { message, responseCode } = error as Error & { responseCode?: number };
    await handedOver;
    // Without an answer, a mail that has been handed over may yet arrive.
    const isFinal = responseCode ? responseCode >= 500 : handedOver !== undefined;
    await update
      .set(isFinal ? { state: 'failed' } : { state: 'delayed', isHandedOver: 0 })
      .execute();
    if (!isFinal) throw error;
    log.error(`A mail was not accepted, and will not be tried again: ${message}`);
    return 'finished';
  } finally {
    clearTimeout(timer);
  }
  await db.deleteFrom('mails').where('id', '=', id).execute();
  return 'finished';
}
