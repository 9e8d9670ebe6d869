import { z } from 'zod';
import { ProfileBody } from '../accounts/schemas';
import type { Routes } from '../http/api';
import { Done, done, Id, Role } from '../http/fields';
import { changeRole, kick, leave, listMembers } from './members';

const Target = z.object({ user: Id });

export const memberRoutes: Routes = (api, deps) => {
  api.get(
    '/workspace/members',
    {
      schema: {
        summary: 'The members, as they joined',
        response: { 200: z.array(ProfileBody.extend({ role: Role })) },
      },
    },
    ({ actor }) => listMembers(deps, actor),
  );

  api.post(
    '/workspace/kick',
    { schema: { summary: 'Remove a member', body: Target, response: { 200: Done } } },
    ({ actor, body }) => done(kick(deps, actor, body.user)),
  );

  api.post(
    '/workspace/promote',
    { schema: { summary: 'Make a Member an Admin', body: Target, response: { 200: Done } } },
    ({ actor, body }) => done(changeRole(deps, actor, body.user, 'admin')),
  );

  api.post(
    '/workspace/demote',
    { schema: { summary: 'Make an Admin a Member', body: Target, response: { 200: Done } } },
    ({ actor, body }) => done(changeRole(deps, actor, body.user, 'member')),
  );

  api.post(
    '/workspace/leave',
    { schema: { summary: 'Leave the workspace', response: { 200: Done } } },
    ({ actor }) => done(leave(deps, actor)),
  );
};
