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
        summary: 'Approve or reject a version that is pending',
        body: z.object({ uuid: Uuid, decision: Decision, reason: Reason }),
        response: { 200: FileEntryBody },
      },
    },
    ({ actor, body }) => reviewVersion(deps, actor, body),
  );
};
