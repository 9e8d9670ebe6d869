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
        summary: "The storage and traffic of each folder that has been a token's root",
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
        summary: 'Delete a folder for good, with its trash and every trace of its names',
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
        summary: 'How far an erasure has come',
        params: z.object({ id: Uuid }),
        response: { 200: JobBody },
      },
    },
    ({ actor, params }) => describeErasure(deps, actor, params.id),
  );
};
