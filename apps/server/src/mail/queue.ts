import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../clock';
import type { Db } from '../db/tables';
import { attemptMail, type MailDeps } from './attempt';
import type { Mail, Mailer } from './mailer';
import type { MailState } from './state';

/** How long a request, or a shutdown, waits for mail to leave. */
const PATIENCE = 3 * SECOND;

const POLL_INTERVAL = 2 * SECOND;
const MAX_UNDER_WAY = 20;

/** What a mail carries. The mail is of no use once that has expired or been deleted. */
type Content = { expiresAt: number } & ({ codeId: string } | { invitationId: string });

export interface MailQueue {
  /** Queues a mail within the transaction that makes its content, and gives its id. */
  add(db: Db, mail: Mail, content: Content): Promise<string>;
  /** Starts on a queued mail at once, and tells how far it has got after a short wait. */
  send(id: string): Promise<MailState>;
  /** Checks the mailer, and takes on the mail that is due again, whichever server queued it. */
  startRetrying(): void;
  stop(): Promise<void>;
}

/** A queue in the database, so that neither a restart nor an SMTP outage loses a mail. */
export function createMailQueue(deps: MailDeps, mailer: Mailer): MailQueue {
  const { db, clock, log } = deps;
  const underWay = new Map<AbortController, Promise<MailState>>();
  const stopping = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let polling: Promise<void> | undefined;

  async function begin(id: string): Promise<MailState> {
    if (underWay.size >= MAX_UNDER_WAY || stopping.signal.aborted) return 'sending';
    const cancel = new AbortController();
    const attempt = attemptMail(deps, mailer, id, cancel)
      .catch((error): MailState => {
        log.error(error, 'The mail queue failed');
        return 'delayed';
      })
      .finally(() => underWay.delete(cancel));
    underWay.set(cancel, attempt);
    return attempt;
  }

  async function beginDue() {
    const due = await db
      .selectFrom('mails')
      .select('id')
      .where('sendAt', '<=', clock.now())
      .where('expiresAt', '>', clock.now())
      .orderBy('sendAt')
      .limit(MAX_UNDER_WAY)
      .execute();
    for (const { id } of due) void begin(id);
  }

  function poll() {
    polling ??= beginDue()
      .catch((error) => log.error(error, 'The mail queue failed'))
      .finally(() => {
        polling = undefined;
      });
  }

  return {
    async add(transaction, mail, content) {
      const id = randomUUID();
      await transaction
        .insertInto('mails')
        .values({ id, ...mail, ...content, sendAt: clock.now() })
        .execute();
      return id;
    },

    send: (id) => Promise.race([begin(id), sleep(PATIENCE, 'sending' as const, { ref: false })]),

    startRetrying() {
      mailer.prepare(stopping.signal).catch((error) => {
        if (!stopping.signal.aborted) log.error(`Mail cannot be sent: ${error.message}`);
      });
      timer = setInterval(poll, POLL_INTERVAL);
    },

    async stop() {
      stopping.abort();
      clearInterval(timer);
      const deadline = setTimeout(() => {
        for (const cancel of underWay.keys()) cancel.abort();
      }, PATIENCE);
      await Promise.all([polling, ...underWay.values()]);
      clearTimeout(deadline);
    },
  };
}
