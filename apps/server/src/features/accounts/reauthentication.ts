import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret } from '../../base/secrets';
import { isPasswordRight, NO_PASSWORD } from './passwords';
import { countAttempt } from './rate-limits';
import { hasSecondFactor, redeemSecondFactor } from './second-factor-codes';
import type { Session } from './sessions';
import type { User } from './users';

const RECENT_MINUTES = 10;

export interface Proof {
  password?: string;
  code?: string;
}

export function usesPassword({ config }: Deps<'config'>, user: User): boolean {
  return config.passwordSignIn && user.passwordHash !== NO_PASSWORD;
}

/**
 * Has a person show again who they are, before what someone who found their browser open must not do.
 * Without a password, a recent sign-in stands in for it.
 */
export async function reauthenticate(
  deps: Deps<'config' | 'db' | 'clock'>,
  session: Session,
  { password = '', code }: Proof,
): Promise<void> {
  const { user } = session;
  if (usesPassword(deps, user)) await requirePassword(deps, user, password, 'password');
  else await requireRecent(deps, session);

  if (!(await hasSecondFactor(deps.db, user.id))) return;
  if (code) return redeemSecondFactor(deps, user.id, code);
  throw new Refusal('invalid_code', 'This takes a code from your second factor.', {
    field: 'code',
  });
}

export async function requirePassword(
  deps: Deps<'db' | 'clock'>,
  user: User,
  password: string,
  field: string,
): Promise<void> {
  await countAttempt(deps, 'passwordChecksByAccount', user.id);
  if (await isPasswordRight(password, user.passwordHash)) return;
  throw new Refusal('wrong_password', 'The current password is wrong.', { field });
}

async function requireRecent({ db, clock }: Deps<'db' | 'clock'>, { secret }: Session) {
  const message = `Sign in again, and do this within ${RECENT_MINUTES} minutes.`;
  await db
    .selectFrom('sessions')
    .select('userId')
    .where('secretHash', '=', hashSecret(secret))
    .where('createdAt', '>', clock.now() - RECENT_MINUTES * MINUTE)
    .executeTakeFirstOrThrow(() => new Refusal('session_too_old', message));
}
