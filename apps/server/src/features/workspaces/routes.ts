import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done, Id } from '../../http/fields';
import { readDataForm } from '../../http/multipart';
import { deleteWorkspace } from './deletion';
import { checkDomain } from './domains';
import { chooseWorkspace } from './membership';
import { TopAccess, WorkspaceBody, WorkspaceName, WorkspacePath } from './schemas';
import { saveSettings } from './settings';
import { SettingsChanges } from './settings-schema';
import { createWorkspace, getWorkspace, listWorkspaces } from './workspaces';

export const workspaceRoutes: Routes = (api, deps) => {
  api.get(
    '/workspace/get/myworkspaces',
    {
      config: { caller: 'verified' },
      schema: {
        operationId: 'listWorkspaces',
        summary: "The user's workspaces",
        description: 'Those that the signed-in user is a member of.',
        response: { 200: z.array(WorkspaceBody) },
      },
    },
    ({ user }) => listWorkspaces(deps, user),
  );

  api.get(
    '/workspace/get/:workspaceId',
    {
      schema: {
        operationId: 'getWorkspace',
        summary: 'One workspace',
        description: 'With its settings. Needs `settings:read`.',
        params: z.object({ workspaceId: Id }),
        response: { 200: WorkspaceBody },
      },
    },
    ({ actor }) => getWorkspace(deps, actor),
  );

  api.post(
    '/workspace/create',
    {
      config: { caller: 'verified', creates: true },
      schema: {
        operationId: 'createWorkspace',
        summary: 'Create a workspace',
        description: 'The signed-in user becomes its Owner.',
        body: z.object({
          name: WorkspaceName,
          path: WorkspacePath,
          access: TopAccess.default('public'),
        }),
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
        operationId: 'chooseWorkspace',
        summary: 'Choose the workspace for requests that name none',
        description: 'A request can name another in `X-Workspace-Id`.',
        body: z.object({ id: Id.nullable() }),
        response: { 200: Done },
      },
    },
    ({ user, body }) => done(chooseWorkspace(deps, user, body.id)),
  );

  api.put(
    '/workspace/savesettings',
    {
      config: {
        creates: true,
        form: z.object({
          logo: z.file().optional(),
          data: z
            .string()
            .describe(
              'JSON of the changed fields, named as in a workspace, and perhaps `removeLogo: true`.',
            ),
        }),
      },
      schema: {
        operationId: 'saveSettings',
        summary: 'Change settings',
        description:
          'Saves all the fields that are sent, or none. Needs `settings:manage`, but for `siteRoot`, which needs `files:publish` with the root `/` and no grants. Without `settings:read`, the reply to that has no other field.',
        response: { 200: z.union([WorkspaceBody, WorkspaceBody.pick({ siteRoot: true })]) },
      },
    },
    async (request) =>
      saveSettings(deps, request.actor, await readDataForm(request, SettingsChanges, 'logo')),
  );

  api.post(
    '/workspace/checkdomain',
    {
      schema: {
        operationId: 'checkDomain',
        summary: 'Bind the claimed domain, if its DNS record is there',
        description: 'Needs `settings:manage`.',
        response: { 200: WorkspaceBody },
      },
    },
    ({ actor }) => checkDomain(deps, actor),
  );

  api.post(
    '/workspace/delete',
    {
      schema: {
        operationId: 'deleteWorkspace',
        summary: 'Delete the workspace and its files for good',
        description:
          'For the Owner, who confirms it with its name. 423 if anything in it is locked.',
        body: z.object({ name: WorkspaceName.describe('Its name, to confirm.') }),
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(deleteWorkspace(deps, actor, body.name)),
  );
};
