import type { Command } from 'commander';
import { count, size } from '../../base/config';
import { bytesUsed } from '../../tree/places';
import { parserOf, userNamed, workspaceNamed } from './arguments';
import { formatSize } from './terminal';
import { withStores } from './with-stores';

const MAX_WORKSPACES = 1_000_000;

const workspaceLimit = count.refine(
  (value) => value <= MAX_WORKSPACES,
  `must be at most ${MAX_WORKSPACES}`,
);

// A server reads both limits from the database at each use, so there is nothing to tell it.
export function addLimitCommands(program: Command): void {
  program
    .command('set-quota')
    .summary('change how much a workspace may store')
    .description('Takes effect at once. A workspace past its new quota keeps its files.')
    .argument('<workspace>', 'its path, as in its URLs, or its id')
    .argument('<size>', 'bytes, or a size such as 50GB', parserOf(size))
    .action(setQuota);
  program
    .command('set-workspace-limit')
    .summary("change a user's limit of workspaces")
    .description('Takes effect at once. A user past the new limit keeps their workspaces.')
    .argument('<email>', "the user's address")
    .argument('<count>', 'a number, or "default" to follow MAX_WORKSPACES', (text) =>
      text === 'default' ? text : parserOf(workspaceLimit)(text),
    )
    .action(setWorkspaceLimit);
}

function setQuota(workspace: string, maxStorage: number): Promise<void> {
  return withStores(async ({ db }) => {
    const { id, path } = await workspaceNamed(db, workspace);
    await db.updateTable('workspaces').set({ maxStorage }).where('id', '=', id).execute();
    const top = await db
      .selectFrom('nodes')
      .select(['bytes', 'trashBytes'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    console.log(
      `${path} may store ${formatSize(maxStorage)}, and has ${formatSize(bytesUsed(top))}.`,
    );
  });
}

function setWorkspaceLimit(address: string, limit: number | 'default'): Promise<void> {
  return withStores(async ({ db }) => {
    const { id, email } = await userNamed(db, address);
    await db
      .updateTable('users')
      .set({ maxWorkspaces: limit === 'default' ? null : limit })
      .where('id', '=', id)
      .execute();
    console.log(
      `The workspace limit of ${email} is ${limit === 'default' ? 'MAX_WORKSPACES' : limit}.`,
    );
  });
}
