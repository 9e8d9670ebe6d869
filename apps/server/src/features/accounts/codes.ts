import { randomInt, randomUUID } from 'node:crypto';
import { CODE_LENGTH } from '@stowage/api-client/rules';
import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { deriveKeys, type Keyring } from '../../base/secrets';
import type { Db } from '../../db/tables';
import { composeMail } from '../../mail/compose';
import { queueMail, sendQueuedMail } from '../../mail/queue';
import type { MailState } from '../../mail/state';
import { wordingFor } from '../../mail/wording';
import { countAttempt } from './rate-limits';
import type { CodeTable } from './tables';
import type { User } from './users';

const CODE_MINUTES = 10;
const MAX_TRIES = 5;

type Purpose = CodeTable['purpose'];

/** Mails a new code, which takes the place of any earlier one for the same purpose. */
export async function mailCode(
  deps: Deps<'config' | 'db' | 'mailer' | 'jobs' | 'clock'>,
  user: User,
  purpose: Purpose,
): Promise<MailState> {
  const userId = user.id;
  await countAttempt(deps, 'codesByAccount', userId, purpose);
  await countAttempt(deps, 'codesByAccountDaily', userId, purpose);

  const id = randomUUID();
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  const expiresAt = deps.clock.now() + CODE_MINUTES * MINUTE;
  const wording = wordingFor(user);
  const mail = composeMail(wording, {
    to: user.email,
    subject: wording.say(`${purpose}Subject`, { code }),
    lead: wording.say(`${purpose}Lead`),
    action: { code },
    footnote: wording.say('codeFootnote', { minutes: CODE_MINUTES }),
  });

  const [codeHash] = hashesOf(deps, userId, code);
  const mailId = await deps.db.transaction().execute(async (db) => {
    await deleteCode(db, userId, purpose);
    await db
      .insertInto('codes')
      .values({ id, userId, purpose, codeHash, tries: 0, expiresAt })
      .execute();
    return queueMail(db, mail, { codeId: id, expiresAt }, deps.clock.now());
  });
  return sendQueuedMail(deps, mailId);
}

/** Uses up one try, and the code itself when it is right or that try was its last. */
export function redeemCode(
  deps: Deps<'config' | 'db' | 'clock'>,
  userId: string,
  purpose: Purpose,
  code: string,
): Promise<boolean> {
  return deps.db.transaction().execute(async (db) => {
    const tried = await db
      .updateTable('codes')
      .set((eb) => ({ tries: eb('tries', '+', 1) }))
      .where((eb) => eb.and({ userId, purpose }))
      .where('tries', '<', MAX_TRIES)
      .where('expiresAt', '>', deps.clock.now())
      .returning(['codeHash', 'tries'])
      .executeTakeFirst();
    const isRight = hashesOf(deps, userId, code).some((hash) => hash === tried?.codeHash);
    if (isRight || tried?.tries === MAX_TRIES) await deleteCode(db, userId, purpose);
    return isRight;
  });
}

/** Its mail goes with it, if that is still waiting. */
async function deleteCode(db: Db, userId: string, purpose: Purpose): Promise<void> {
  await db
    .deleteFrom('codes')
    .where((eb) => eb.and({ userId, purpose }))
    .execute();
}

/** Keyed with the server's secret: a plain hash of six digits is undone in a moment. */
function hashesOf({ config }: Deps<'config'>, userId: string, code: string): Keyring {
  return deriveKeys(config.secrets, 'code', userId, code);
}
