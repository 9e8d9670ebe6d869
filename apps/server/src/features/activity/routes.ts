import { z } from 'zod';
import type { Routes } from '../../http/api';
import { closedSignalOf } from '../../http/closed-signal';
import { closingSignalOf } from '../../http/listen';
import { listActivity } from './activity';
import { LiveFeed } from './live-feed';
import { ActivityBody, ActivityQuery, ChangeBody, ChangesQuery } from './schemas';

export const activityRoutes: Routes = (api, deps) => {
  const feed = new LiveFeed(deps);

  api.get(
    '/cdn/storage/changes',
    {
      schema: {
        operationId: 'listChanges',
        summary: 'What has changed, oldest first',
        description: 'It can wait for the next change. Needs `files:read`.',
        querystring: ChangesQuery,
        response: { 200: z.object({ changes: z.array(ChangeBody), nextCursor: z.string() }) },
      },
    },
    (request, reply) =>
      feed.read(request.actor, request.query, {
        signals: [closedSignalOf(reply.raw), closingSignalOf(request.raw)],
        reauthenticate: () => request.authenticate(),
      }),
  );

  api.get(
    '/cdn/storage/activity',
    {
      schema: {
        operationId: 'listActivity',
        summary: 'Who changed and who downloaded what, newest first',
        description: 'For one entry, or for all below a path. Needs `files:read`.',
        querystring: ActivityQuery,
        response: {
          200: z.object({ activity: z.array(ActivityBody), nextCursor: z.string().nullable() }),
        },
      },
    },
    ({ actor, query }) => listActivity(deps, actor, query),
  );
};
