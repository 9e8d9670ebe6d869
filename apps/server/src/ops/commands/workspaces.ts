import type { Command } from 'commander';
import { operatorIn } from '../../base/actor';
import { systemClock } from '../../base/clock';
import { StartupError } from '../../base/errors';
import { readableEmail } from '../../features/accounts/readable-email';
import { makeOwner } from '../../features/members/members';
import { bytesUsed } from '../../tree/places';
import { userNamed, workspaceNamed } from './arguments';
import { printTable } from './table';
import { formatSize } from './terminal';
import { withStores } from './with-stores';

export function addWorkspaceCommands(program: Command): void {
  program
    .command('workspaces')
    .summary('list the workspaces')
    .description('Lists every workspace, oldest first, with its Owner and its size.')
    .option('--json', 'print JSON')
    .action(listWorkspaces);
  program
    .command('set-owner')
    .summary('hand a workspace to another owner')
    .description(
      'The new Owner need not be a member yet, and the former one stays as an Admin. It is recorded under "operator".',
    )
    .argument('<workspace>', 'its path, as in its URLs, or its id')
    .argument('<email>', 'the address of a verified account')
    .action(setOwner);
}

function listWorkspaces({ json }: { json?: boolean }): Promise<void> {
  return withStores(async ({ db }) => {
    const rows = await db
      .selectFrom('workspaces as w')
      .innerJoin('nodes', 'nodes.id', 'w.id')
      .innerJoin('members as owner', 'owner.workspaceId', 'w.id')
      .innerJoin('users', 'users.id', 'owner.userId')
      .select(['w.id', 'w.path', 'w.name', 'w.maxStorage', 'w.createdAt', 'users.email'])
      .select(['nodes.bytes', 'nodes.trashBytes'])
      .select(({ selectFrom }) =>
        selectFrom('members')
          .select(({ fn }) => fn.countAll<number>().as('count'))
          .whereRef('members.workspaceId', '=', 'w.id')
          .as('members'),
      )
      .where('owner.role', '=', 'owner')
      .orderBy('w.createdAt')
      .execute();
    const workspaces = rows.map((row) => ({
      id: row.id,
      path: row.path,
      name: row.name,
      owner: readableEmail(row.email),
      members: row.members,
      bytes: bytesUsed(row),
      quota: row.maxStorage,
      createdAt: new Date(row.createdAt).toISOString(),
    }));
    if (json) return console.log(JSON.stringify(workspaces));

    printTable(workspaces, {
      PATH: ({ path }) => path,
      OWNER: ({ owner }) => owner,
      MEMBERS: ({ members }) => members,
      USED: ({ bytes }) => formatSize(bytes),
      QUOTA: ({ quota }) => formatSize(quota),
      NAME: ({ name }) => name,
    });
  });
}

function setOwner(workspace: string, address: string): Promise<void> {
  return withStores(async (stores) => {
    const outcome = await stores.db.transaction().execute(async (db) => {
      const { id, path } = await workspaceNamed(db, workspace);
      const user = await userNamed(db, address);
      if (!user.verified) {
        throw new StartupError(`${user.email} is not verified, so anyone may have registered it.`);
      }
      const owns = await db
        .selectFrom('members')
        .select('role')
        .where((eb) => eb.and({ workspaceId: id, userId: user.id, role: 'owner' }))
        .executeTakeFirst();
      if (owns) return `${user.email} owns ${path} already.`;
      await makeOwner({ db, clock: systemClock }, operatorIn(id), user);
      return `${user.email} owns ${path}. Its former Owner is an Admin.`;
    });
    console.log(outcome);
  });
}
