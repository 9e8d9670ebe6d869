import { randomUUID } from 'node:crypto';
import type { Deps } from '../../base/deps';
import { Refusal } from '../../base/errors';
import type { Db } from '../../db/tables';
import { type Admission, admit } from './admission';
import { hashPassword, isPasswordRight, requirePasswordSignIn } from './passwords';
import { countAttempt, forgetAttempts } from './rate-limits';
import { type Device, type Session, startSession } from './sessions';

declare module '../../base/deps' {
  interface Services {
    /** Whether an address has an invitation that can still be accepted. */
    isInvited(db: Db, email: string, now: number): Promise<boolean>;
  }
}

interface Credentials {
  email: string;
  password: string;
}

/** Creates an unverified account and signs it in. */
export async function register(
  deps: Deps<'config' | 'db' | 'clock' | 'isInvited'>,
  device: Device,
  { name, email, password }: Credentials & { name: string },
): Promise<Session> {
  requirePasswordSignIn(deps);
  await countAttempt(deps, 'registrationsByAddress', device.address);
  const passwordHash = await hashPassword(password);
  const user = await deps.db.transaction().execute(async (db) => {
    await requireRegistrationOpen(deps, db, email);
    return db
      .insertInto('users')
      .values({ id: randomUUID(), name, email, passwordHash, createdAt: deps.clock.now() })
      .onConflict((conflict) => conflict.column('email').doNothing())
      .returningAll()
      .executeTakeFirst();
  });
  if (!user) throw new Refusal('email_taken', 'An account with this email already exists.');
  return startSession(deps, user, device);
}

export async function logIn(
  deps: Deps<'config' | 'db' | 'clock'>,
  device: Device,
  { email, password }: Credentials,
): Promise<Admission> {
  requirePasswordSignIn(deps);
  const { address } = device;
  // Counted before the check, so that guesses sent all at once are limited too.
  await countAttempt(deps, 'signInsByAddress', address);
  await countAttempt(deps, 'signInsByAccountAndAddress', email, address);
  await countAttempt(deps, 'signInsByAccount', email);

  const user = await deps.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  if (!(await isPasswordRight(password, user?.passwordHash)) || !user) {
    throw new Refusal('invalid_credentials', 'Invalid email or password');
  }
  await resetSignInLimits(deps, email, address);
  return admit(deps, user, device);
}

export async function resetSignInLimits(
  deps: Deps<'db'>,
  email: string,
  address: string,
): Promise<void> {
  await forgetAttempts(deps, 'signInsByAccountAndAddress', email, address);
  await forgetAttempts(deps, 'signInsByAccount', email);
}

/** On a closed server only the first account and invited addresses may register. */
export async function requireRegistrationOpen(
  { config, clock, isInvited }: Deps<'config' | 'clock' | 'isInvited'>,
  db: Db,
  email: string,
): Promise<void> {
  if (config.registration === 'open') return;
  const anyone = await db.selectFrom('users').select('id').limit(1).executeTakeFirst();
  if (anyone && !(await isInvited(db, email, clock.now()))) {
    throw new Refusal(
      'registration_closed',
      'This server is by invitation only, and this address has none.',
    );
  }
}
