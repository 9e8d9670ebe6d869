import { z } from 'zod';
import type { Routes } from '../../http/api';
import { GivenInstant, Uuid } from '../../http/fields';
import { EntryBody } from '../files/schemas';
import { setLock } from './locks';

export const lockRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/storage/lock',
    {
      schema: {
        operationId: 'lockEntry',
        summary: 'Lock or unlock a file or a folder, or keep a file until a time',
        description: 'A change to what is locked is a 423. Needs `files:lock`.',
        body: z
          .strictObject({
            id: Uuid,
            locked: z.boolean().optional(),
            retainUntil: GivenInstant.nullish().describe(
              'For a file. It can be put later and never earlier, 30 years ahead at most.',
            ),
          })
          .refine(
            ({ locked, retainUntil }) => locked !== undefined || retainUntil !== undefined,
            'Give locked or retainUntil',
          ),
        response: { 200: EntryBody },
      },
    },
    ({ actor, body }) => setLock(deps, actor, body),
  );
};
