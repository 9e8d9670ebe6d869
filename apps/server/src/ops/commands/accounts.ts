import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { StartupError } from '../../base/errors';
import { reclaimAccount } from '../../features/accounts/password-changes';
import { hashPassword, NO_PASSWORD } from '../../features/accounts/passwords';
import { forgetAttempts } from '../../features/accounts/rate-limits';
import { readableEmail } from '../../features/accounts/readable-email';
import { removeSecondFactor } from '../../features/accounts/second-factor';
import { hasSecondFactor } from '../../features/accounts/second-factor-codes';
import { endAllSessions } from '../../features/accounts/sessions';
import type { Identity } from '../../features/sso/issuer';
import { givenPassword, userNamed } from './arguments';
import { printTable } from './table';
import { withStores } from './with-stores';

const EMAIL = ['<email>', "the user's address"] as const;

export function addAccountCommands(program: Command): void {
  program
    .command('users')
    .summary('list the accounts')
    .description('Lists every account, oldest first, with its ways of signing in.')
    .option('--json', 'print JSON')
    .action(listUsers);
  program
    .command('reset-password')
    .summary('give a user a new password')
    .description(
      'Sets the password in STOWAGE_PASSWORD, or else makes one up and prints it. It verifies the address, and ends their sessions. A second factor stays on.',
    )
    .argument(...EMAIL)
    .action(resetPassword);
  program
    .command('disable-second-factor')
    .summary("turn off a user's second factor")
    .description('For someone who has lost both their authenticator and their recovery codes.')
    .argument(...EMAIL)
    .action(disableSecondFactor);
  program
    .command('reset-sso')
    .summary('let single sign-on link an account anew')
    .description(
      'Forgets its link, and ends its sessions. An account that was not verified counts as verified, and loses its password.',
    )
    .argument(...EMAIL)
    .option('--issuer <url>', "with --subject, links that identity now; the server's log has both")
    .option('--subject <id>', 'for a provider that does not say whether an address is verified')
    .action(resetSso);
}

function listUsers({ json }: { json?: boolean }): Promise<void> {
  return withStores(async ({ db }) => {
    const rows = await db
      .selectFrom('users')
      .leftJoin('secondFactors', 'secondFactors.userId', 'users.id')
      .select(['id', 'email', 'name', 'verified', 'passwordHash', 'createdAt', 'enabled'])
      .select(({ selectFrom }) =>
        (['members', 'identities'] as const).map((table) =>
          selectFrom(table)
            .select(({ fn }) => fn.countAll<number>().as('count'))
            .whereRef('userId', '=', 'users.id')
            .as(table),
        ),
      )
      .orderBy('createdAt')
      .execute();
    const users = rows.map((row) => ({
      id: row.id,
      email: readableEmail(row.email),
      name: row.name,
      verified: row.verified === 1,
      password: row.passwordHash !== NO_PASSWORD,
      sso: Boolean(row.identities),
      secondFactor: row.enabled === 1,
      workspaces: row.members,
      createdAt: new Date(row.createdAt).toISOString(),
    }));
    if (json) return console.log(JSON.stringify(users));

    const yesOrNo = (flag: boolean) => (flag ? 'yes' : 'no');
    printTable(users, {
      EMAIL: (user) => user.email,
      VERIFIED: (user) => yesOrNo(user.verified),
      PASSWORD: (user) => yesOrNo(user.password),
      SSO: (user) => yesOrNo(user.sso),
      'SECOND FACTOR': (user) => yesOrNo(user.secondFactor),
      WORKSPACES: (user) => user.workspaces,
      NAME: (user) => user.name,
    });
  });
}

function resetPassword(address: string): Promise<void> {
  const given = givenPassword();
  return withStores(async ({ db }, { passwordSignIn }) => {
    if (!passwordSignIn) throw new StartupError('PASSWORD_SIGN_IN is false, so no password works.');
    const { id, email } = await userNamed(db, address);
    const password = given ?? randomBytes(12).toString('hex');
    const passwordHash = await hashPassword(password);
    await db.transaction().execute((db) => reclaimAccount(db, id, passwordHash));
    await forgetAttempts({ db }, 'signInsByAccount', email);
    console.log(
      `${email} is signed out, and has the password ${given ? 'in STOWAGE_PASSWORD' : password}`,
    );
  });
}

function disableSecondFactor(address: string): Promise<void> {
  return withStores(async ({ db }) => {
    const { id, email } = await userNamed(db, address);
    const wasOn = await hasSecondFactor(db, id);
    await removeSecondFactor({ db }, id);
    console.log(`The second factor of ${email} ${wasOn ? 'is off' : 'was not on'}.`);
  });
}

function resetSso(address: string, { issuer, subject }: Partial<Identity>): Promise<void> {
  if (!issuer !== !subject) throw new StartupError('Give --issuer and --subject together.');
  return withStores(async ({ db }) => {
    const { id, email, verified } = await userNamed(db, address);
    await db.transaction().execute(async (db) => {
      await db.deleteFrom('identities').where('userId', '=', id).execute();
      await (verified ? endAllSessions(db, id) : reclaimAccount(db, id, NO_PASSWORD));
      if (!issuer || !subject) return;
      await db
        .insertInto('identities')
        .values({ issuer, subject, userId: id })
        .onConflict((conflict) => conflict.doNothing())
        .returning('userId')
        .executeTakeFirstOrThrow(
          () => new StartupError('That subject is linked to another account.'),
        );
    });
    const next = subject
      ? 'That subject now signs on to the account.'
      : 'The next single sign-on gets the account, if the provider has verified that address.';
    console.log(`${email} is signed out. ${next}`);
  });
}
