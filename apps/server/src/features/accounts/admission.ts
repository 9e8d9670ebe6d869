// Every way of signing in to an account that exists ends here, so none goes round its second factor.
import { MINUTE } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret, randomSecret } from '../../base/secrets';
import { hasSecondFactor, redeemSecondFactor } from './second-factor-codes';
import { type Device, type Session, startSession } from './sessions';
import type { User } from './users';

export const CHALLENGE_LIFETIME = 10 * MINUTE;

/** A session or, while a code is still owed, the secret that ties that code to this browser. */
export type Admission = Session | { challenge: string };

/** For someone who has passed the first step: their password, or single sign-on. */
export function admit(
  { db, clock }: Deps<'db' | 'clock'>,
  user: User,
  device: Device,
): Promise<Admission> {
  return db.transaction().execute(async (db) => {
    if (!(await hasSecondFactor(db, user.id))) return startSession({ db, clock }, user, device);
    const challenge = randomSecret();
    const expiresAt = clock.now() + CHALLENGE_LIFETIME;
    await db
      .insertInto('challenges')
      .values({ secretHash: hashSecret(challenge), userId: user.id, expiresAt })
      .execute();
    return { challenge };
  });
}

export async function answerChallenge(
  deps: Deps<'config' | 'db' | 'clock'>,
  device: Device,
  { challenge, code }: { challenge: string; code: string },
): Promise<Session> {
  const { clock } = deps;
  const secretHash = hashSecret(challenge);
  const user = await deps.db
    .selectFrom('challenges')
    .innerJoin('users', 'users.id', 'challenges.userId')
    .selectAll('users')
    .where('secretHash', '=', secretHash)
    .where('expiresAt', '>', clock.now())
    .executeTakeFirstOrThrow(expired);
  await redeemSecondFactor(deps, user.id, code);
  return deps.db.transaction().execute(async (db) => {
    await db
      .deleteFrom('challenges')
      .where('secretHash', '=', secretHash)
      .returning('userId')
      .executeTakeFirstOrThrow(expired);
    return startSession({ db, clock }, user, device);
  });
}

function expired(): Refusal {
  return new Refusal('sign_in_expired', 'No sign-in is waiting for a code. Start again.');
}
