import { z } from 'zod';
import type { Routes } from '../../http/api';
import { eitherOf, Path, Uuid } from '../../http/fields';
import { beginErasure, describeErasure } from './erasure';
import { listUsage, RootUsage, UsageQuery } from './usage';

const JobBody = z
  .object({
    state: z.enum(['running', 'done', 'failed']).describe('A failed job is still tried again.'),
    done: z.int(),
    total: z.int().describe('Versions and folders.'),
  })
  .meta({ id: 'Job' });

export const customerRoutes: Routes = (api, deps) => {
  api.get(
    '/embed/usage',
    {
      schema: {
        operationId: 'listUsage',
        summary: "The storage and traffic of each folder that has been a token's root",
        description: 'Needs `analytics:read`, and an API key or a signed-in Owner or Admin.',
        querystring: UsageQuery,
        response: {
          200: z.object({ roots: z.array(RootUsage), nextCursor: z.string().nullable() }),
        },
      },
    },
    ({ actor, query }) => listUsage(deps, actor, query),
  );

  api.post(
    '/embed/erase',
    {
      config: { creates: true },
      schema: {
        operationId: 'eraseRoot',
        summary: 'Delete a folder for good, with its trash and every trace of its names',
        description:
          'It is gone at once, and a job does the rest. 423 if anything in it is locked. Needs `files:purge`, and an API key or a signed-in Owner or Admin.',
        body: z
          .strictObject({
            root: Path.optional().describe('What the trash has at this path goes too.'),
            rootId: Uuid.optional().describe(
              'In place of `root`: one folder, in the trash or not.',
            ),
          })
          .check(eitherOf('root', 'rootId')),
        response: { 202: z.object({ id: z.string().describe("The job's.") }) },
      },
    },
    async ({ actor, body }, reply) => reply.status(202).send(await beginErasure(deps, actor, body)),
  );

  api.get(
    '/jobs/:id',
    {
      schema: {
        operationId: 'getJob',
        summary: 'How far an erasure has come',
        description: 'It can be asked about for 30 days after its end.',
        params: z.object({ id: Uuid }),
        response: { 200: JobBody },
      },
    },
    ({ actor, params }) => describeErasure(deps, actor, params.id),
  );
};
