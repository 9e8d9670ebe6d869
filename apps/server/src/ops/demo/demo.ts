import { randomBytes } from 'node:crypto';
import { baseName, parentPath } from '@stowage/api-client/rules';
import type { Deps } from '../../base/deps';
import { StartupError } from '../../base/errors';
import { hashPassword } from '../../features/accounts/passwords';
import { register } from '../../features/accounts/sign-in';
import type { User } from '../../features/accounts/users';
import { setAccess } from '../../features/files/access';
import type { FileEntry } from '../../features/files/entries';
import { Batch } from '../../features/traffic/batch';
import { writeBatch } from '../../features/traffic/writing';
import { uploadFile } from '../../features/uploads/upload';
import { actorOfMember, chooseWorkspace } from '../../features/workspaces/membership';
import { createWorkspace, listWorkspaces } from '../../features/workspaces/workspaces';
import type { StoreDeps } from '../../tree/transactions';
import { sampleFiles } from './sample-files';
import { sampleMemory, sampleTraffic } from './sample-traffic';
import { demoSnippet } from './snippet';

const EMAIL = 'demo@example.com';

interface Demo {
  email: string;
  password: string;
  snippet: string;
}

/** Fills an empty server with sample data, once. Each start makes a new password and a new token. */
export async function prepareDemo(deps: StoreDeps & Deps<'traffic' | 'isInvited'>): Promise<Demo> {
  const credentials = { email: EMAIL, password: randomBytes(6).toString('hex') };
  const first = await deps.db
    .selectFrom('users')
    .select('email')
    .orderBy('createdAt')
    .limit(1)
    .executeTakeFirst();
  if (first && first.email !== EMAIL) {
    throw new StartupError(
      `${deps.config.dataDir} holds real accounts. Give the demo a folder of its own.`,
    );
  }
  if (!first) await register(deps, { address: 'demo' }, { name: 'Demo Account', ...credentials });

  const passwordHash = await hashPassword(credentials.password);
  const user = await deps.db
    .updateTable('users')
    .set({ passwordHash, verified: 1 })
    .where('email', '=', EMAIL)
    .returningAll()
    .executeTakeFirstOrThrow();
  const [workspace] = await listWorkspaces(deps, user);
  const owner = await actorOfMember(deps, user, workspace?.id ?? (await fillWorkspace(deps, user)));
  return { ...credentials, snippet: await demoSnippet(deps, owner) };
}

/** What `stowage demo` prints. */
export function describeDemo({ email, password, snippet }: Demo): string {
  return `To see the files in a page of your own, paste this into an HTML file. Its token lasts an hour.

${snippet}

Sign in as ${email} with the password ${password}
`;
}

async function fillWorkspace(deps: StoreDeps & Deps<'traffic'>, user: User): Promise<string> {
  const { id } = await createWorkspace(deps, user, { name: 'Sample Workspace', path: 'sample' });
  await chooseWorkspace(deps, user, id);
  const actor = await actorOfMember(deps, user, id);

  const files: FileEntry[] = [];
  for (const [path, content] of await sampleFiles()) {
    const form = {
      fileName: baseName(path),
      content: [Buffer.from(content)],
      fields: async () => ({ path: parentPath(path) }),
    };
    files.push(await uploadFile(deps, actor, form));
  }
  await setAccess(deps, actor, { path: '/Contracts', access: 'private' });

  const batch = new Batch(Number.POSITIVE_INFINITY);
  for (const hit of sampleTraffic(id, files, deps.clock.now())) batch.add(hit);
  await writeBatch(deps.traffic, deps.db, batch);
  const memory = Array.from(sampleMemory(deps.clock.now()), (row) => ({ scopeId: id, ...row }));
  await deps.traffic.insertInto('memory').values(memory).execute();
  // Memory is averaged from when a workspace began.
  await deps.db
    .updateTable('workspaces')
    .set({ createdAt: memory[0]?.start })
    .where('id', '=', id)
    .execute();
  return id;
}
