import { z } from 'zod';
import type { Routes } from '../http/api';
import { Done, done, Id } from '../http/fields';
import { chooseWorkspace } from './membership';
import { WorkspaceBody, WorkspaceName, WorkspacePath } from './schemas';
import { createWorkspace, getWorkspace, listWorkspaces } from './workspaces';

export const workspaceRoutes: Routes = (api, deps) => {
  api.get(
    '/workspace/get/myworkspaces',
    {
      config: { caller: 'verified' },
      schema: { summary: "The user's workspaces", response: { 200: z.array(WorkspaceBody) } },
    },
    ({ user }) => listWorkspaces(deps, user),
  );

  api.get(
    '/workspace/get/:workspaceId',
    {
      schema: {
        summary: 'One workspace',
        params: z.object({ workspaceId: Id }),
        response: { 200: WorkspaceBody },
      },
    },
    ({ actor }) => getWorkspace(deps, actor),
  );

  api.post(
    '/workspace/create',
    {
      config: { caller: 'verified' },
      schema: {
        summary: 'Create a workspace',
        body: z.object({ name: WorkspaceName, path: WorkspacePath }),
        response: { 201: WorkspaceBody },
      },
    },
    async ({ user, body }, reply) =>
      reply.status(201).send(await createWorkspace(deps, user, body)),
  );

  api.post(
    '/workspace/use',
    {
      config: { caller: 'verified' },
      schema: {
        summary: 'Choose the workspace for requests that name none',
        body: z.object({ id: Id.nullable() }),
        response: { 200: Done },
      },
    },
    ({ user, body }) => done(chooseWorkspace(deps, user, body.id)),
  );
};
