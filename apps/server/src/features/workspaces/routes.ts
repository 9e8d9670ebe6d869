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
      config: { caller: 'verified', creates: true },
      schema: {
        summary: 'Create a workspace',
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
        summary: 'Choose the workspace for requests that name none',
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
      schema: { summary: 'Change settings', response: { 200: WorkspaceBody } },
    },
    async (request) =>
      saveSettings(deps, request.actor, await readDataForm(request, SettingsChanges, 'logo')),
  );

  api.post(
    '/workspace/checkdomain',
    {
      schema: {
        summary: 'Bind the claimed domain, if its DNS record is there',
        response: { 200: WorkspaceBody },
      },
    },
    ({ actor }) => checkDomain(deps, actor),
  );

  api.post(
    '/workspace/delete',
    {
      schema: {
        summary: 'Delete the workspace and its files for good',
        body: z.object({ name: WorkspaceName.describe('Its name, to confirm.') }),
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(deleteWorkspace(deps, actor, body.name)),
  );
};
