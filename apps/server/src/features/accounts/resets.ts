import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret, randomSecret } from '../../base/secrets';
import type { Db } from '../../db/tables';
import { mailCode, redeemCode } from './codes';
import { reclaimAccount } from './password-changes';
import { hashPassword, requirePasswordSignIn } from './passwords';
import { countAttempt } from './rate-limits';
import { resetSignInLimits } from './sign-in';

/** The code's ten minutes, and ten more to choose a password. */
export const RESET_LIFETIME = 20 * MINUTE;

/** A browser's tabs share its cookie, so it may have several resets under way. */
export interface Resetter {
  /** One for each reset that the browser has asked for, oldest first. */
  secrets: string[];
  /** Says which of them a step belongs to. */
  resetId?: string;
}

/** Mails a code, and gives the secret that ties the later steps to this browser. */
export async function requestReset(
  deps: Deps<'config' | 'db' | 'mailer' | 'jobs' | 'clock'>,
  address: string,
  email: string,
) {
  requirePasswordSignIn(deps);
  await countAttempt(deps, 'resetsByAddress', address);
  const user = await deps.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirstOrThrow(
      () => new Refusal('unknown_email', 'No account has this email address.'),
    );
  const mail = await mailCode(deps, user, 'reset');

  const secret = randomSecret();
  const secretHash = hashSecret(secret);
  const expiresAt = deps.clock.now() + RESET_LIFETIME;
  await deps.db.insertInto('resets').values({ secretHash, userId: user.id, expiresAt }).execute();
  return { secret, resetId: secretHash, mail };
}

export async function confirmReset(
  deps: Deps<'config' | 'db' | 'clock'>,
  resetter: Resetter,
  code: string,
): Promise<void> {
  requirePasswordSignIn(deps);
  const reset = (await resetsOf(deps.db, resetter, deps.clock.now())).at(-1);
  if (!reset) throw noReset();
  if (!(await redeemCode(deps, reset.userId, 'reset', code))) {
    throw new Refusal('invalid_reset', 'The code is wrong, too old, or has been tried too often.');
  }
  await deps.db
    .updateTable('resets')
    .set({ confirmed: 1 })
    .where('secretHash', '=', reset.secretHash)
    .execute();
}

export async function finishReset(
  deps: Deps<'config' | 'db' | 'clock'>,
  address: string,
  resetter: Resetter,
  password: string,
): Promise<void> {
  requirePasswordSignIn(deps);
  await countAttempt(deps, 'signInsByAddress', address);
  const passwordHash = await hashPassword(password);
  const { email } = await deps.db.transaction().execute(async (db) => {
    const resets = await resetsOf(db, resetter, deps.clock.now());
    const [userId, another] = new Set(resets.flatMap((it) => (it.confirmed ? it.userId : [])));
    if (!userId) throw noReset();
    if (another) {
      throw new Refusal(
        'invalid_reset',
        'This browser is resetting the passwords of two accounts. Send resetId to say which is meant.',
      );
    }
    // The code has shown that the address is theirs.
    return reclaimAccount(db, userId, passwordHash);
  });
  await resetSignInLimits(deps, email, address);
}

/** The resets that a step may belong to, oldest first. */
async function resetsOf(db: Db, { secrets, resetId }: Resetter, now: number) {
  const hashes = secrets.map(hashSecret).filter((hash) => !resetId || hash === resetId);
  if (hashes.length === 0) return [];
  const resets = await db
    .selectFrom('resets')
    .selectAll()
    .where('secretHash', 'in', hashes)
    .where('expiresAt', '>', now)
    .execute();
  return hashes.flatMap((hash) => resets.filter(({ secretHash }) => secretHash === hash));
}

function noReset(): Refusal {
  return new Refusal(
    'invalid_reset',
    'This reset has not been confirmed, or has expired. Start again.',
  );
}
