import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Uuid } from '../../http/fields';
import { FileEntryBody } from '../files/schemas';
import { reviewVersion } from './review';
import { Decision, Reason } from './schemas';

export const reviewRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/storage/review',
    {
      schema: {
        operationId: 'reviewVersion',
        summary: 'Approve or reject a version that is pending',
        description: 'A rejection can be taken back, and an approval cannot. Needs `files:review`.',
        body: z.object({ uuid: Uuid, decision: Decision, reason: Reason }),
        response: { 200: FileEntryBody },
      },
    },
    ({ actor, body }) => reviewVersion(deps, actor, body),
  );
};
