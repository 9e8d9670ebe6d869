import type { ConnectionOptions } from '../transport/connection';
import { type Ask, refusal, type StandIns, type Wire } from './stand-ins';

type Workspace = Wire['Workspace'];

export function workspaceStandIns(options: ConnectionOptions): StandIns {
  /** The server counts no revisions. This much lets a form tell its own save from what it had. */
  let revision = 0;
  const counted = (workspace: Workspace) => ({ ...workspace, revision });

  return {
    'GET /workspace/get/myworkspaces': async (_, ask) => (await myWorkspaces(ask)).map(counted),

    'GET /workspace/get/{workspaceId}': async ({ params }, ask) =>
      counted(await workspaceById(ask, params.workspaceId)),

    async 'POST /workspace/create'(input, ask) {
      return counted(await joinedBy(ask, () => ask('POST /workspace/create', input)));
    },

    async 'POST /workspace/acceptinvite'(input, ask) {
      const { id } = await joinedBy(ask, () => ask('POST /workspace/acceptinvite', input));
      await ask('POST /workspace/use', { body: { id } });
      return { workspace: id };
    },

    async 'PUT /workspace/savesettings'({ body }, ask) {
      const changes = JSON.parse(String(body.get('data')));
      body.set('data', JSON.stringify({ ...changes, revision: undefined }));
      await ask('PUT /workspace/savesettings', { body });
      revision++;
      return counted(await currentWorkspace(ask, options));
    },
  };
}

/** The workspace that the client names, or else the one that the user chose last. */
export async function currentWorkspace(
  ask: Ask,
  { workspaceId }: ConnectionOptions,
  user?: Wire['User'],
): Promise<Workspace> {
  const id = workspaceId ?? (user ?? (await ask<Wire['User']>('GET /auth/me'))).workspace;
  if (!id) throw refusal(400, 'no_workspace', 'Choose a workspace first.');
  return workspaceById(ask, id);
}

async function workspaceById(ask: Ask, workspaceId: string): Promise<Workspace> {
  return completed(await ask('GET /workspace/get/{workspaceId}', { params: { workspaceId } }));
}

async function myWorkspaces(ask: Ask): Promise<Workspace[]> {
  return (await ask<Workspace[]>('GET /workspace/get/myworkspaces')).map(completed);
}

/** The workspace that a call adds to the user's. The call's own reply doesn't name it. */
async function joinedBy(ask: Ask, call: () => Promise<unknown>): Promise<Workspace> {
  const before = new Set((await myWorkspaces(ask)).map(({ id }) => id));
  await call();
  const joined = (await myWorkspaces(ask)).find(({ id }) => !before.has(id));
  if (!joined) throw refusal(404, 'not_found', 'The server lists no new workspace.');
  return joined;
}

/** Its ids may be numbers, and its keys missing. */
function completed(workspace: Workspace): Workspace {
  const { id, owner, keys } = workspace;
  return { ...workspace, id: String(id), owner: String(owner), keys: keys || '[]' };
}
