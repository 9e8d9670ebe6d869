import { Readable } from 'node:stream';
import { z } from 'zod';
import { attachment } from '../../base/attachment';
import type { Routes } from '../../http/api';
import { line } from '../../http/fields';
import { createArchiveUrl, openArchive } from './archives';
import { Selection } from './schemas';

/** A browser may know a zone that is newer than ours, which is no reason to refuse it a zip. */
const TimeZone = line(100)
  .transform((timeZone) => {
    try {
      return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    } catch {
      return undefined;
    }
  })
  .describe('The IANA zone of whoever will unpack it. UTC if it is missing or unknown.');

export const archiveRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/storage/zip',
    {
      config: { creates: true },
      schema: {
        operationId: 'createZipUrl',
        summary: 'A short-lived URL that streams a selection as a zip',
        description: 'It must be opened within two minutes. Needs `files:read`.',
        body: z.object({ selection: Selection, timeZone: TimeZone.optional() }),
        response: { 200: z.object({ url: z.string() }) },
      },
    },
    ({ actor, body }) => createArchiveUrl(deps, actor, body),
  );

  api.get(
    '/cdn/storage/zip/:secret',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'downloadZip',
        summary: 'Download a zip',
        description: 'Needs no credential but the secret in its URL.',
        params: z.object({ secret: line(100) }),
      },
    },
    async ({ method, params }, reply) => {
      const { name, length, content } = await openArchive(deps, params.secret);
      reply.type('application/zip');
      reply.headers({ 'content-disposition': attachment(name), 'content-length': length });
      // Fastify answers HEAD by reading the stream to its end, and keeps the length that is set.
      return reply.send(Readable.from(method === 'HEAD' ? [] : content(), { objectMode: false }));
    },
  );
};
