import { randomUUID } from 'node:crypto';
import type { Deps } from '../../base/deps';
import type { Db } from '../../db/tables';
import { NO_PASSWORD } from '../accounts/passwords';
import { Email, UserName } from '../accounts/schemas';
import { requireRegistrationOpen } from '../accounts/sign-in';
import { nameFromEmail, type User } from '../accounts/users';
import { SignInFailure } from './failure';
import type { Identity } from './issuer';

type LinkDeps = Deps<'config' | 'db' | 'clock' | 'isInvited'>;

/** The account that an identity is linked to. Its first sign-in links it, or makes one. */
export function accountOf(deps: LinkDeps, identity: Identity): Promise<User> {
  const { issuer, subject } = identity;
  const { data: email } = Email.safeParse(identity.email);
  return deps.db.transaction().execute(async (db) => {
    const linked = await db
      .selectFrom('identities')
      .innerJoin('users', 'users.id', 'identities.userId')
      .selectAll('users')
      .where((eb) => eb.and({ issuer, subject }))
      .executeTakeFirst();
    if (linked) return linked;

    if (!email) throw new SignInFailure('no_email');
    const user =
      (await findLinkable(db, email, identity)) ?? (await createAccount(deps, db, email, identity));
    await db.insertInto('identities').values({ issuer, subject, userId: user.id }).execute();
    return user;
  });
}

/** Anyone can claim an address on either side, so only one that both have verified joins the two. */
async function findLinkable(db: Db, email: string, { issuer, isEmailVerified }: Identity) {
  const user = await db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  if (!user) return undefined;
  if (!isEmailVerified) throw new SignInFailure('unverified_at_issuer');
  if (!user.verified) throw new SignInFailure('unverified_here');

  // The issuer has given a former colleague's address to someone new.
  const other = await db
    .selectFrom('identities')
    .select('subject')
    .where((eb) => eb.and({ issuer, userId: user.id }))
    .executeTakeFirst();
  if (other) throw new SignInFailure('linked_to_another');
  return user;
}

async function createAccount(deps: LinkDeps, db: Db, email: string, identity: Identity) {
  await requireRegistrationOpen(deps, db, email);
  return db
    .insertInto('users')
    .values({
      id: randomUUID(),
      email,
      name: UserName.safeParse(identity.name).data ?? nameFromEmail(email),
      passwordHash: NO_PASSWORD,
      verified: identity.isEmailVerified ? 1 : 0,
      createdAt: deps.clock.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}
