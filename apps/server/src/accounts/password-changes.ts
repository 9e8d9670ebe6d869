import { MINUTE } from '../clock';
import type { Db } from '../db/tables';
import type { Deps } from '../deps';
import { Refusal } from '../errors';
import { hashSecret, randomSecret } from '../secrets';
import { mailCode, redeemCode } from './codes';
import { hashPassword, isPasswordRight } from './passwords';
import { countAttempt } from './rate-limits';
import type { Session } from './sessions';
import { forgiveSignIns } from './sign-in';

/** The code's ten minutes, and ten more to choose a password. */
export const RESET_LIFETIME = 20 * MINUTE;

/** Mails a code, and returns the secret that ties the later steps to this browser. */
export async function requestReset(deps: Deps, address: string, email: string): Promise<string> {
  await countAttempt(deps, 'resetsByAddress', address);
  const user = await deps.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirstOrThrow(
      () => new Refusal('unknown_email', 'No account has this email address.'),
    );
  await mailCode(deps, user, 'reset');

  const secret = randomSecret();
  const expiresAt = deps.clock.now() + RESET_LIFETIME;
  await deps.db
    .insertInto('resets')
    .values({ secretHash: hashSecret(secret), userId: user.id, expiresAt })
    .execute();
  return secret;
}

export async function confirmReset(deps: Deps, secret: string, code: string): Promise<void> {
  const secretHash = hashSecret(secret);
  const reset = await deps.db
    .selectFrom('resets')
    .select('userId')
    .where('secretHash', '=', secretHash)
    .where('expiresAt', '>', deps.clock.now())
    .executeTakeFirstOrThrow(noReset);
  if (!(await redeemCode(deps, reset.userId, 'reset', code))) {
    throw new Refusal('invalid_reset', 'The code is wrong, too old, or has been tried too often.');
  }
  await deps.db
    .updateTable('resets')
    .set({ confirmed: 1 })
    .where('secretHash', '=', secretHash)
    .execute();
}

export async function finishReset(
  deps: Deps,
  address: string,
  secret: string,
  password: string,
): Promise<void> {
  await countAttempt(deps, 'signInsByAddress', address);
  const passwordHash = await hashPassword(password);
  const { email } = await deps.db.transaction().execute(async (db) => {
    const { userId } = await db
      .deleteFrom('resets')
      .where((eb) => eb.and({ secretHash: hashSecret(secret), confirmed: 1 }))
      .where('expiresAt', '>', deps.clock.now())
      .returning('userId')
      .executeTakeFirstOrThrow(noReset);
    await setPassword(db, userId, passwordHash);
    // The code has shown that the address is theirs.
    return db
      .updateTable('users')
      .set({ verified: 1 })
      .where('id', '=', userId)
      .returning('email')
      .executeTakeFirstOrThrow();
  });
  await forgiveSignIns(deps, email, address);
}

export async function changePassword(
  deps: Deps,
  { user, secret }: Session,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
): Promise<void> {
  await countAttempt(deps, 'passwordChecksByAccount', user.id);
  if (!(await isPasswordRight(currentPassword, user.passwordHash))) {
    throw new Refusal('wrong_password', 'The current password is wrong.', {
      field: 'currentPassword',
    });
  }
  const passwordHash = await hashPassword(newPassword);
  await deps.db.transaction().execute((db) => setPassword(db, user.id, passwordHash, secret));
}

/** Whoever got in with the old password is signed out. */
async function setPassword(
  db: Db,
  userId: string,
  passwordHash: string,
  sessionToKeep = '',
): Promise<void> {
  await db.updateTable('users').set({ passwordHash }).where('id', '=', userId).execute();
  await db.deleteFrom('resets').where('userId', '=', userId).execute();
  await db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('secretHash', '!=', hashSecret(sessionToKeep))
    .execute();
}

function noReset(): Refusal {
  return new Refusal(
    'invalid_reset',
    'This reset has not been confirmed, or has expired. Start again.',
  );
}
