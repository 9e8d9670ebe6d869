import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { type Clock, MINUTE, SECOND } from '../clock';
import type { Db } from '../db/tables';
import type { Mail, Mailer } from './mailer';

/** How long a request waits for its mail to leave. After that it leaves in the background. */
const PATIENCE = SECOND;

const POLL_INTERVAL = 2 * SECOND;
const FIRST_RETRY = 2 * SECOND;
const LONGEST_RETRY = 10 * MINUTE;

/** How long one attempt has a mail to itself. It is tried again after that, should we crash. */
const CLAIM = MINUTE;

export interface MailQueue {
  /** Keeps a mail until it has been sent, or until `expiresAt`, when it is of no more use. */
  add(mail: Mail, expiresAt: number): Promise<void>;
  /** Takes on the mail that is due again, whichever server queued it. */
  startRetrying(): void;
  stop(): Promise<void>;
}

/** A queue in the database, so that neither a restart nor an SMTP outage loses a mail. */
export function createMailQueue(
  { db, clock, log }: { db: Db; clock: Clock; log: Logger },
  mailer: Mailer,
): MailQueue {
  const underWay = new Set<Promise<void>>();
  let timer: NodeJS.Timeout | undefined;

  async function send(id: string) {
    const claimed = await db
      .updateTable('mails')
      .set((eb) => ({ attempts: eb('attempts', '+', 1), sendAt: clock.now() + CLAIM }))
      .where('id', '=', id)
      .where('sendAt', '<=', clock.now())
      .returning(['to', 'subject', 'text', 'html', 'attempts'])
      .executeTakeFirst();
    if (!claimed) return;

    const { attempts, ...mail } = claimed;
    try {
      await mailer.send(mail);
    } catch (error) {
      log.warn(`A mail was not sent, and will be tried again: ${(error as Error).message}`);
      const sendAt = clock.now() + Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** (attempts - 1));
      await db.updateTable('mails').set({ sendAt }).where('id', '=', id).execute();
      return;
    }
    await db.deleteFrom('mails').where('id', '=', id).execute();
  }

  async function sendDue() {
    const due = await db
      .selectFrom('mails')
      .select('id')
      .where('sendAt', '<=', clock.now())
      .where('expiresAt', '>', clock.now())
      .orderBy('sendAt')
      .limit(10)
      .execute();
    await Promise.all(due.map(({ id }) => send(id)));
  }

  function track(work: Promise<void>): Promise<void> {
    const tracked = work
      .catch((error) => log.error(error, 'The mail queue failed'))
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  }

  return {
    async add(mail, expiresAt) {
      const id = randomUUID();
      await db
        .insertInto('mails')
        .values({ id, ...mail, sendAt: clock.now(), expiresAt })
        .execute();
      await Promise.race([track(send(id)), sleep(PATIENCE, undefined, { ref: false })]);
    },

    startRetrying() {
      timer = setInterval(() => underWay.size === 0 && track(sendDue()), POLL_INTERVAL);
    },

    async stop() {
      clearInterval(timer);
      await Promise.all(underWay);
    },
  };
}
