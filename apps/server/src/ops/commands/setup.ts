import { randomUUID } from 'node:crypto';
import { foldCase } from '@stowage/api-client/rules';
import type { Command } from 'commander';
import { claimStores, openStores, type Stores } from '../../app/stores';
import { systemClock } from '../../base/clock';
import { completeSettings, readSettings, type Settings } from '../../base/config';
import type { Deps } from '../../base/deps';
import { Refusal, StartupError } from '../../base/errors';
import { reclaimAccount } from '../../features/accounts/password-changes';
import { hashPassword, isPasswordRight, NO_PASSWORD } from '../../features/accounts/passwords';
import { Email } from '../../features/accounts/schemas';
import { nameFromEmail, type User } from '../../features/accounts/users';
import { createApiKey } from '../../features/keys/api-keys';
import { actorOfMember, chooseWorkspace } from '../../features/workspaces/membership';
import { WorkspacePath } from '../../features/workspaces/schemas';
import { createWorkspace } from '../../features/workspaces/workspaces';
import { givenPassword, parserOf } from './arguments';

type SetupDeps = Deps<'config' | 'db' | 'clock'>;

interface SetupOptions {
  email: string;
  workspace: string;
  private?: boolean;
}

export function addSetupCommand(program: Command): void {
  program
    .command('setup')
    .summary('make an owner, a workspace and an API key')
    .description(
      'Prints { workspaceId, apiKey } as JSON. The password of a new account comes from STOWAGE_PASSWORD. Run again, it keeps the account and the workspace as they are, and makes another key. The server may be running.',
    )
    .requiredOption('--email <address>', "the owner's, which counts as verified", parserOf(Email))
    .requiredOption('--workspace <path>', 'its path, as in its URLs', parserOf(WorkspacePath))
    .option('--private', 'make no file public unless someone says so')
    .action(setUp);
}

async function setUp(options: SetupOptions): Promise<void> {
  const settings = readSettings(process.env);
  const password = givenPassword();
  const { db, close } = await openCurrentStores(settings);
  // Nothing is signed here, so it needs no secret.
  const config = completeSettings(settings, { ...settings, secret: '' });
  const deps = { config, db, clock: systemClock };
  try {
    const existing = await findWorkspace(deps, options);
    const owner = await prepareOwner(deps, options.email, password);
    const workspaceId = existing ?? (await addWorkspace(deps, owner, options));
    const actor = await actorOfMember(deps, owner, workspaceId);
    const { secret } = await createApiKey(deps, actor, { name: 'stowage setup' });
    console.log(JSON.stringify({ workspaceId, apiKey: secret }));
  } catch (error) {
    throw error instanceof Refusal && error.status < 500 ? new StartupError(error.message) : error;
  } finally {
    await close();
  }
}

/** Data in today's format is opened beside any server. To create or upgrade it takes the server's lock. */
function openCurrentStores(settings: Settings): Promise<Stores> {
  return openStores(settings, { migrate: false }).catch(() => claimStores(settings));
}

/** The id of the workspace at that path, if there is one. It must be what was asked for. */
async function findWorkspace({ db }: SetupDeps, options: SetupOptions) {
  const found = await db
    .selectFrom('workspaces')
    .innerJoin('nodes', 'nodes.id', 'workspaces.id')
    .innerJoin('members', 'members.workspaceId', 'workspaces.id')
    .innerJoin('users', 'users.id', 'members.userId')
    .select(['workspaces.id', 'workspaces.path', 'nodes.access', 'users.email'])
    .where((eb) => eb.and({ pathKey: foldCase(options.workspace), role: 'owner' }))
    .executeTakeFirst();
  if (found && found.email !== options.email) {
    throw new StartupError(
      `${found.path} belongs to ${found.email}. See stowage set-owner --help.`,
    );
  }
  if (found && options.private && found.access !== 'private') {
    throw new StartupError(`${found.path} exists, and is public. Make it private in its settings.`);
  }
  return found?.id;
}

async function prepareOwner({ config, db, clock }: SetupDeps, email: string, password?: string) {
  const user = await db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  if (user?.verified) {
    if (password && !(await isPasswordRight(password, user.passwordHash))) {
      console.error(`${email} keeps the password that it has. See stowage reset-password --help.`);
    }
    return user;
  }

  if (!password && config.passwordSignIn) {
    throw new StartupError("Set STOWAGE_PASSWORD to the owner's password.");
  }
  const passwordHash = password ? await hashPassword(password) : NO_PASSWORD;
  if (user) return db.transaction().execute((db) => reclaimAccount(db, user.id, passwordHash));
  const account = { id: randomUUID(), email, name: nameFromEmail(email), passwordHash };
  return db
    .insertInto('users')
    .values({ ...account, verified: 1, createdAt: clock.now() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function addWorkspace(deps: SetupDeps, owner: User, options: SetupOptions): Promise<string> {
  const { workspace: path } = options;
  const access = options.private ? 'private' : 'public';
  const { id } = await createWorkspace(deps, owner, { name: path, path, access });
  if (owner.workspaceId === null) await chooseWorkspace(deps, owner, id);
  return id;
}
