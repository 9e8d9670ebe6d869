import { Readable } from 'node:stream';
import { z } from 'zod';
import { attachment } from '../delivery/attachment';
import { Remaining } from '../files/schemas';
import type { Routes } from '../http/api';
import { Done, done, line } from '../http/fields';
import { createArchiveUrl, openArchive } from './archives';
import { runBulk } from './bulk';
import { BulkBody, Selection } from './schemas';
import { undoWrite } from './undo';

export const selectionRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/storage/bulk',
    {
      schema: {
        summary: 'One action on a selection, in one transaction',
        body: BulkBody,
        response: {
          200: z.object({
            count: z.int(),
            undoId: z.int().nullable(),
            remaining: Remaining.optional(),
          }),
        },
      },
    },
    ({ actor, body }) => runBulk(deps, actor, body),
  );

  api.post(
    '/cdn/storage/undo',
    {
      schema: {
        summary: "Undo one of the caller's bulk deletes or moves",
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

  api.post(
    '/cdn/storage/zip',
    {
      config: { creates: true },
      schema: {
        summary: 'A short-lived URL that streams a selection as a zip',
        body: z.object({ selection: Selection }),
        response: { 200: z.object({ url: z.string() }) },
      },
    },
    ({ actor, body }) => createArchiveUrl(deps, actor, body.selection),
  );

  api.get(
    '/cdn/storage/zip/:secret',
    {
      config: { caller: 'anyone' },
      exposeHeadRoute: false,
      schema: { summary: 'That zip', params: z.object({ secret: line(100) }) },
    },
    async ({ params }, reply) => {
      const { name, content } = await openArchive(deps, params.secret);
      reply.type('application/zip').header('content-disposition', attachment(name));
      return reply.send(Readable.from(content, { objectMode: false }));
    },
  );
};
