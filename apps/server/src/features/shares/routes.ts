import { SHARE_LIMITS } from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done, Id, line } from '../../http/fields';
import { openShare } from './opening';
import { nameVisitor } from './receipts';
import { Opening, ShareBody, ShareQuery, ShareRequest, VisitBody } from './schemas';
import { createShare, listShares, revokeShare } from './shares';

export const shareRoutes: Routes = (api, deps) => {
  api.post(
    '/shares',
    {
      config: { creates: true },
      schema: {
        operationId: 'createShare',
        summary: 'Make a link to a file or a folder',
        description:
          'It gives no more than its maker has. Needs `files:share`, and `files:read` or `files:write`.',
        body: ShareRequest,
        response: { 201: ShareBody.extend({ url: z.string() }) },
      },
    },
    async ({ actor, body }, reply) => {
      reply.status(201);
      return createShare(deps, actor, body);
    },
  );

  api.get(
    '/shares',
    {
      schema: {
        operationId: 'listShares',
        summary: 'The links that have not expired, newest first',
        description: 'A token is told of its own alone. Needs `files:share`.',
        querystring: ShareQuery,
        response: { 200: z.array(ShareBody) },
      },
    },
    ({ actor, query }) => listShares(deps, actor, query),
  );

  api.delete(
    '/shares/:id',
    {
      schema: {
        operationId: 'revokeShare',
        summary: 'Revoke a link',
        description:
          "Its visitors' tokens end at once, and their URLs within five minutes. Needs `files:share`.",
        params: z.object({ id: Id }),
        response: { 200: Done },
      },
    },
    ({ actor, params }) => done(revokeShare(deps, actor, params.id)),
  );

  api.post(
    '/shares/open',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'openShare',
        summary: "Trade a link's secret for a visitor's token",
        description: '401 for a missing or wrong password, and 404 for a link that has ended.',
        body: Opening,
        response: { 200: VisitBody },
      },
    },
    ({ ip, body }) => openShare(deps, ip, body),
  );

  api.put(
    '/shares/visitor',
    {
      schema: {
        operationId: 'nameVisitor',
        summary: 'Say who is sending files',
        description: "For the visitor of a link for uploads. The link's maker is told this name.",
        body: z.object({ name: line(SHARE_LIMITS.visitorName) }),
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(nameVisitor(deps, actor, body.name)),
  );
};
