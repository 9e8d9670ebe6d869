import { randomInt } from 'node:crypto';
import { CODE_LENGTH } from '@stowage/api-client/rules';
import { MINUTE } from '../clock';
import type { Deps } from '../deps';
import { composeMail } from '../mail/compose';
import { sign } from '../secrets';
import { countAttempt } from './rate-limits';
import type { CodeTable } from './tables';
import type { User } from './users';

const CODE_MINUTES = 10;
const MAX_TRIES = 5;

type Purpose = CodeTable['purpose'];

const WORDING: Record<Purpose, { noun: string; use: string }> = {
  verify: { noun: 'verification code', use: 'verify your email address' },
  reset: { noun: 'password reset code', use: 'choose a new password' },
};

/** Mails a new code, which takes the place of any earlier one for the same purpose. */
export async function mailCode(
  deps: Deps,
  { id: userId, email }: User,
  purpose: Purpose,
): Promise<void> {
  await countAttempt(deps, 'codesByAccount', userId, purpose);
  await countAttempt(deps, 'codesByAccountDaily', userId, purpose);

  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  const fresh = {
    codeHash: hashCode(deps, userId, code),
    tries: 0,
    expiresAt: deps.clock.now() + CODE_MINUTES * MINUTE,
  };
  await deps.db
    .insertInto('codes')
    .values({ userId, purpose, ...fresh })
    .onConflict((conflict) => conflict.columns(['userId', 'purpose']).doUpdateSet(fresh))
    .execute();

  const { noun, use } = WORDING[purpose];
  const mail = composeMail({
    to: email,
    subject: `${code} is your Stowage ${noun}`,
    lead: `Enter this code to ${use}.`,
    action: { code },
    footnote: `It lasts ${CODE_MINUTES} minutes. If you did not ask for it, you can ignore this mail.`,
  });
  await deps.mail.add(mail, fresh.expiresAt);
}

/** Uses up one try, and the code itself when it is right. */
export function redeemCode(
  deps: Deps,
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
      .returning('codeHash')
      .executeTakeFirst();
    if (tried?.codeHash !== hashCode(deps, userId, code)) return false;
    await db
      .deleteFrom('codes')
      .where((eb) => eb.and({ userId, purpose }))
      .execute();
    return true;
  });
}

/** Keyed with the server's secret: a plain hash of six digits is undone in a moment. */
function hashCode({ config }: Deps, userId: string, code: string): string {
  return sign(config.secret, 'code', userId, code);
}
