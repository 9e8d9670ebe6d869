import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../base/clock';
import type { Deps } from '../base/deps';
import type { Db } from '../db/tables';
import { enqueue } from '../jobs/queue';
import type { Mail } from './mailer';
import { sendMailJob } from './send-job';
import type { MailState } from './state';

/** How long a request waits for its mail to leave. */
const PATIENCE = 3 * SECOND;

/** What a mail carries. The mail is of no use once that has expired or been deleted. */
type Content = { expiresAt: number; codeId?: string; invitationId?: string };

/** Queues a mail within the transaction that makes its content, and gives its id. */
export async function queueMail(
  db: Db,
  mail: Mail,
  content: Content,
  now: number,
): Promise<string> {
  const id = randomUUID();
  await db
    .insertInto('mails')
    .values({ id, ...mail, ...content })
    .execute();
  await enqueue(db, sendMailJob, id, now);
  return id;
}

/** Starts on a queued mail at once, and tells how far it has got after a short wait. */
export async function sendQueuedMail(
  { db, jobs, mailer }: Deps<'db' | 'jobs' | 'mailer'>,
  id: string,
): Promise<MailState> {
  await Promise.race([jobs.runNow(sendMailJob, id), sleep(PATIENCE, null, { ref: false })]);
  const unsent = await db
    .selectFrom('mails')
    .select('state')
    .where('id', '=', id)
    .executeTakeFirst();
  return unsent?.state ?? mailer.outcome;
}
