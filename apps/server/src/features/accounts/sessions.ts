import { DAY } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { hashSecret, randomSecret } from '../../base/secrets';
import type { User } from './users';

/** A session ends after this long without use. */
const IDLE_LIFETIME = 30 * DAY;

export interface Session {
  user: User;
  /** The cookie's value. Only its hash is stored. */
  secret: string;
}

export async function startSession(
  { db, clock }: Deps<'db' | 'clock'>,
  user: User,
): Promise<Session> {
  const secret = randomSecret();
  const expiresAt = clock.now() + IDLE_LIFETIME;
  await db
    .insertInto('sessions')
    .values({ secretHash: hashSecret(secret), userId: user.id, expiresAt })
    .execute();
  return { user, secret };
}

export async function findSessionUser(
  { db, clock }: Deps<'db' | 'clock'>,
  secret: string,
): Promise<User | undefined> {
  const secretHash = hashSecret(secret);
  const found = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .selectAll('users')
    .select('sessions.expiresAt')
    .where('secretHash', '=', secretHash)
    .where('expiresAt', '>', clock.now())
    .executeTakeFirst();
  if (!found) return undefined;

  // Extended once a day at most, so that reading doesn't cost a write.
  const expiresAt = clock.now() + IDLE_LIFETIME;
  if (expiresAt - found.expiresAt > DAY) {
    await db
      .updateTable('sessions')
      .set({ expiresAt })
      .where('secretHash', '=', secretHash)
      .execute();
  }
  return found;
}

export async function endSession({ db }: Deps<'db'>, secret: string): Promise<void> {
  await db.deleteFrom('sessions').where('secretHash', '=', hashSecret(secret)).execute();
}
