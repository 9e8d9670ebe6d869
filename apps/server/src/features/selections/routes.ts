import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done } from '../../http/fields';
import { EntryBody, Remaining } from '../files/schemas';
import { archiveRoutes } from './archive-routes';
import { runBulk } from './bulk';
import { BulkBody, Listing } from './schemas';
import { listArrivals } from './selection';
import { undoWrite } from './undo';

export const selectionRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/storage/bulk',
    {
      config: { creates: true },
      schema: {
        operationId: 'applyToSelection',
        summary: 'One action on a selection, in one transaction',
        description: 'One refusal stops all of it. Needs the permission of the action.',
        body: BulkBody,
        response: {
          200: z.object({
            count: z.int(),
            undoId: z.int().nullable(),
            remaining: Remaining.optional(),
            entries: z
              .array(EntryBody)
              .optional()
              .describe('After `access` on `uuids`: each as it is now.'),
          }),
        },
      },
    },
    ({ actor, body }) => runBulk(deps, actor, body),
  );

  api.post(
    '/cdn/storage/arrivals',
    {
      schema: {
        operationId: 'listArrivals',
        summary: "The rows that have come into a listing since a page's `asOf`",
        description: 'A selection with that `asOf` leaves them out. Needs `files:read`.',
        body: z.object({ listing: Listing.required({ asOf: true }) }),
        response: { 200: z.object({ uuids: z.array(z.string()), asOf: z.string() }) },
      },
    },
    ({ actor, body }) => listArrivals(deps, actor, body.listing),
  );

  api.post(
    '/cdn/storage/undo',
    {
      schema: {
        operationId: 'undo',
        summary: "Undo one of the caller's bulk deletes or moves",
        description: 'Takes the `undoId` of its reply.',
        body: z.object({
          undoId: z.int(),
          publish: z
            .boolean()
            .default(false)
            .describe('Without it, 409 if anything private would turn public.'),
        }),
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(undoWrite(deps, actor, body)),
  );

  archiveRoutes(api, deps);
};
