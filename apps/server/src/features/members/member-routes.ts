import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done, Id, Role } from '../../http/fields';
import { Email, ProfileBody, Proof } from '../accounts/schemas';
import { sessionOf } from '../accounts/session-cookies';
import { deleteAccount } from './account-deletion';
import { changeRole, handOver, kick, leave, listMembers } from './members';

const Target = z.object({ user: Id });

const Kick = Target.extend({
  keepKeys: z.boolean().optional().describe('Leave the API keys that they made working.'),
  renewUploadKeys: z.boolean().optional().describe('Give every upload key a new value.'),
});

export const memberRoutes: Routes = (api, deps) => {
  api.get(
    '/workspace/members',
    {
      schema: {
        operationId: 'listMembers',
        summary: 'The Owner, and then the others as they joined',
        description: 'Needs `members:read`.',
        response: { 200: z.array(ProfileBody.extend({ role: Role })) },
      },
    },
    ({ actor }) => listMembers(deps, actor),
  );

  api.post(
    '/workspace/kick',
    {
      schema: {
        operationId: 'removeMember',
        summary: 'Remove a member, and revoke their API keys',
        description: 'With `keepKeys`, their keys stay. Needs `members:manage`.',
        body: Kick,
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(kick(deps, actor, body)),
  );

  api.post(
    '/workspace/promote',
    {
      schema: {
        operationId: 'promoteMember',
        summary: 'Make a Member an Admin',
        description: 'For the Owner.',
        body: Target,
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(changeRole(deps, actor, body.user, 'admin')),
  );

  api.post(
    '/workspace/demote',
    {
      schema: {
        operationId: 'demoteMember',
        summary: 'Make an Admin a Member',
        description: 'For the Owner.',
        body: Target,
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(changeRole(deps, actor, body.user, 'member')),
  );

  api.post(
    '/workspace/handover',
    {
      schema: {
        operationId: 'handOverWorkspace',
        summary: 'Make another member the Owner',
        description: 'For the Owner, who becomes an Admin.',
        body: Target,
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(handOver(deps, actor, body.user)),
  );

  api.post(
    '/workspace/leave',
    {
      schema: {
        operationId: 'leaveWorkspace',
        summary: "Leave the workspace, which revokes one's API keys",
        description: 'For anyone but the Owner.',
        response: { 200: Done },
      },
    },
    ({ actor }) => done(leave(deps, actor)),
  );

  api.post(
    '/auth/delete',
    {
      config: { caller: 'user' },
      schema: {
        operationId: 'deleteAccount',
        summary: "Leave every workspace, and delete the user's account",
        description: 'Their files stay. 409 while they own a workspace.',
        body: Proof.extend({ email: Email.describe('Its address, to confirm.') }),
        response: { 200: Done },
      },
    },
    (request) => done(deleteAccount(deps, sessionOf(request), request.body)),
  );
};
