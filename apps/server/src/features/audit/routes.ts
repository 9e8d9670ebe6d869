import { z } from 'zod';
import type { Routes } from '../../http/api';
import { listAudit } from './audit';
import { AuditEventBody, AuditQuery } from './schemas';

export const auditRoutes: Routes = (api, deps) => {
  api.get(
    '/workspace/audit',
    {
      schema: {
        operationId: 'listAuditEvents',
        summary: 'Who changed the members, settings, keys and webhooks, newest first',
        description: 'Each topic is shown to those who may list what it is about.',
        querystring: AuditQuery,
        response: {
          200: z.object({ events: z.array(AuditEventBody), nextCursor: z.string().nullable() }),
        },
      },
    },
    ({ actor, query }) => listAudit(deps, actor, query),
  );
};
