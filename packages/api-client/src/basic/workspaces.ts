import type { ConnectionOptions } from '../transport/connection';
import { type EmulatedRoutes, refusal, type SendRequest, type Wire } from './emulation';

type Workspace = Wire['Workspace'];

export function workspaceRoutes(options: ConnectionOptions): EmulatedRoutes {
  /** A basic server has no revisions. Counting our saves lets a form see that one has landed. */
  let revision = 0;
  const withRevision = (workspace: Workspace) => ({ ...workspace, revision });

  return {
    'GET /workspace/get/myworkspaces': async (_, request) =>
      (await myWorkspaces(request)).map(withRevision),

    'GET /workspace/get/{workspaceId}': async ({ params }, request) =>
      withRevision(await workspaceById(request, params.workspaceId)),

    async 'POST /workspace/create'(input, request) {
      return withRevision(
        await findJoinedWorkspace(request, () => request('POST /workspace/create', input)),
      );
    },

    async 'POST /workspace/acceptinvite'(input, request) {
      const { id } = await findJoinedWorkspace(request, () =>
        request('POST /workspace/acceptinvite', input),
      );
      await request('POST /workspace/use', { body: { id } });
      return { workspace: id };
    },

    async 'PUT /workspace/savesettings'({ body }, request) {
      const changes = JSON.parse(String(body.get('data')));
      body.set('data', JSON.stringify({ ...changes, revision: undefined }));
      await request('PUT /workspace/savesettings', { body });
      revision++;
      return withRevision(await currentWorkspace(request, options));
    },
  };
}

/** The workspace that the client names, or else the one that the user chose last. */
export async function currentWorkspace(
  request: SendRequest,
  { workspaceId }: ConnectionOptions,
  user?: Wire['User'],
): Promise<Workspace> {
  const id = workspaceId ?? (user ?? (await request<Wire['User']>('GET /auth/me'))).workspace;
  if (!id) throw refusal(400, 'no_workspace', 'Choose a workspace first.');
  return workspaceById(request, id);
}

async function workspaceById(request: SendRequest, workspaceId: string): Promise<Workspace> {
  return normalizeWorkspace(
    await request('GET /workspace/get/{workspaceId}', { params: { workspaceId } }),
  );
}

async function myWorkspaces(request: SendRequest): Promise<Workspace[]> {
  return (await request<Workspace[]>('GET /workspace/get/myworkspaces')).map(normalizeWorkspace);
}

/** The workspace that a call adds to the user's. The call's own reply doesn't name it. */
async function findJoinedWorkspace(
  request: SendRequest,
  call: () => Promise<unknown>,
): Promise<Workspace> {
  const before = new Set((await myWorkspaces(request)).map(({ id }) => id));
  await call();
  const joined = (await myWorkspaces(request)).find(({ id }) => !before.has(id));
  if (!joined) throw refusal(404, 'not_found', 'The server lists no new workspace.');
  return joined;
}

/** Its ids may be numbers, and its keys missing. */
function normalizeWorkspace(workspace: Workspace): Workspace {
  const { id, owner, keys } = workspace;
  return { ...workspace, id: String(id), owner: String(owner), keys: keys || '[]' };
}
