import { DAY } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import { hashSecret, randomSecret } from '../../base/secrets';
import { runInGroup } from '../../db/grouping';
import { prepared } from '../../db/prepared';
import type { Db } from '../../db/tables';
import type { Language } from '../../mail/wording';
import type { User } from './users';

/** A session ends after this long without use. */
const IDLE_LIFETIME = 30 * DAY;

/** One more ends the person's least recently used. */
const MAX_SESSIONS = 100;

const MAX_USER_AGENT_LENGTH = 256;

/** Where a request comes from. */
export interface Device {
  address: string;
  userAgent?: string;
  /** The one of ours that the browser prefers. */
  language?: Language;
}

export interface Session {
  user: User;
  /** The cookie's value. Only its hash is stored. */
  secret: string;
}

/** Asks for no second factor. To sign someone in, use `admit`. */
export async function startSession(
  { db, clock }: Deps<'db' | 'clock'>,
  user: User,
  device?: Device,
): Promise<Session> {
  const own = db.selectFrom('sessions').select('secretHash').where('userId', '=', user.id);
  await db
    .deleteFrom('sessions')
    .where('userId', '=', user.id)
    .where('secretHash', 'not in', own.orderBy('expiresAt', 'desc').limit(MAX_SESSIONS - 1))
    .execute();

  const secret = randomSecret();
  await db
    .insertInto('sessions')
    .values({
      secretHash: hashSecret(secret),
      userId: user.id,
      createdAt: clock.now(),
      expiresAt: clock.now() + IDLE_LIFETIME,
      address: device?.address,
      userAgent: device?.userAgent?.slice(0, MAX_USER_AGENT_LENGTH),
    })
    .execute();

  const browserLanguage = device?.language ?? user.browserLanguage;
  if (browserLanguage !== user.browserLanguage) {
    await db.updateTable('users').set({ browserLanguage }).where('id', '=', user.id).execute();
  }
  return { user, secret };
}

const selectUser = prepared((db, { secretHash, now }: { secretHash: string; now: number }) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .selectAll('users')
    .select('sessions.expiresAt')
    .where('secretHash', '=', secretHash)
    .where('expiresAt', '>', now),
);

export async function findSessionUser(
  { db, clock }: Deps<'db' | 'clock'>,
  secret: string,
): Promise<User | undefined> {
  const secretHash = hashSecret(secret);
  const [found] = await runInGroup(db, secretHash, selectUser({ secretHash, now: clock.now() }));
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

/** This one first, and then the most recently used. */
export async function listSessions({ db, clock }: Deps<'db' | 'clock'>, { user, secret }: Session) {
  const { default: Bowser } = await import('bowser');
  const rows = await db
    .selectFrom('sessions')
    .selectAll()
    .where('userId', '=', user.id)
    .where('expiresAt', '>', clock.now())
    .orderBy('expiresAt', 'desc')
    .execute();
  const sessions = rows.map(({ secretHash, createdAt, expiresAt, address, userAgent }) => {
    const agent = userAgent ? Bowser.parse(userAgent) : undefined;
    return {
      id: secretHash,
      isCurrent: secretHash === hashSecret(secret),
      browser: agent?.browser.name || null,
      system: agent?.os.name || null,
      address,
      createdAt: createdAt === null ? null : new Date(createdAt).toISOString(),
      lastUsedAt: new Date(expiresAt - IDLE_LIFETIME).toISOString(),
    };
  });
  return sessions.sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
}

export async function endSession({ db }: Deps<'db'>, secret: string): Promise<void> {
  await db.deleteFrom('sessions').where('secretHash', '=', hashSecret(secret)).execute();
}

export async function endListedSession({ db }: Deps<'db'>, user: User, id: string): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where((eb) => eb.and({ userId: user.id, secretHash: id }))
    .returning('userId')
    .executeTakeFirstOrThrow(() => new Refusal('not_found', 'You have no such session.'));
}

/** Sign-ins that are halfway done end too. */
export async function endAllSessions(db: Db, userId: string, secretToKeep = ''): Promise<void> {
  await db.deleteFrom('challenges').where('userId', '=', userId).execute();
  await db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('secretHash', '!=', hashSecret(secretToKeep))
    .execute();
}
