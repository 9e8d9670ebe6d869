import { ReadableStream } from 'node:stream/web';
import { TUS_RESUMABLE } from '@tus/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Id } from '../../http/fields';
import { stoppingSignalOf } from '../../http/listen';
import { FileEntryBody } from '../files/schemas';
import { createLocks } from './locks';
import { getUploadedEntry } from './resumable';
import { answerTus, TUS_EXTENSIONS } from './tus';
import { describeParts, listUnfinished } from './unfinished';

const params = z.object({ id: Id });

const UnfinishedUpload = z.object({
  id: z.string(),
  path: z.string().describe('Where the file would now go.'),
  size: z.int(),
  received: z.int(),
  expiresAt: z.iso.datetime(),
});

const Parts = z.object({
  metadata: z.record(z.string(), z.string().nullable()),
  hasFolder: z.boolean().describe('False while its folder is deleted, when it cannot finish.'),
  parts: z.array(
    z.object({
      start: z.int(),
      size: z.int().nullable(),
      etag: z.string().nullable().describe("The first 32 hex digits of the part's SHA-256."),
    }),
  ),
});

export const resumableRoutes: Routes = (api, deps) => {
  const lockerFor = createLocks();
  // A request outlives its connection while it stores what has arrived, and needs the stores open.
  const underWay = new Set<Promise<Response>>();
  api.addHook('onClose', async () => void (await Promise.allSettled(underWay)));

  async function handler(request: FastifyRequest, reply: FastifyReply) {
    const stopping = stoppingSignalOf(request.raw);
    const locker = lockerFor(stopping);
    const answer = answerTus(deps, request.actor, toWebRequest(request), { locker, stopping });
    underWay.add(answer);
    const response = await answer.finally(() => underWay.delete(answer));
    // CORS is decided in one place for the whole API.
    const headers = [...response.headers].filter(([name]) => /^(upload-|location$)/.test(name));
    return reply.status(response.status).headers(Object.fromEntries(headers)).send();
  }

  // A scope of their own, in which a body of any type is left unread for the library to stream.
  api.register(async (tus) => {
    tus.removeAllContentTypeParsers();
    tus.addContentTypeParser('*', (_request, _body, done) => done(null));
    tus.addHook('onSend', async (request, reply) => {
      reply.header('tus-resumable', TUS_RESUMABLE);
      // A browser reads a refusal only once it has sent the rest, which a stalled reader would block.
      request.raw.removeAllListeners('readable').resume();
    });

    tus.options(
      '/cdn/storage/tus',
      {
        config: { caller: 'anyone' },
        schema: {
          operationId: 'getTusOptions',
          summary: 'What this tus server offers',
          description: 'Its version, its extensions and the largest size, as headers.',
        },
      },
      (_request, reply) =>
        reply
          .status(204)
          .headers({
            'tus-version': TUS_RESUMABLE,
            'tus-extension': TUS_EXTENSIONS.join(','),
            'tus-max-size': deps.config.maxFileSize,
          })
          .send(),
    );
    tus.post(
      '/cdn/storage/tus',
      {
        config: { creates: true },
        schema: {
          operationId: 'createResumableUpload',
          summary: "Begin a tus upload, with an upload's fields as its metadata",
          description: 'Reserves its size of the quota for a day. Needs `files:write`.',
        },
      },
      handler,
    );
    tus.head(
      '/cdn/storage/tus/:id',
      {
        config: { swagger: { exposeHeadRoute: true } },
        schema: {
          operationId: 'getUploadOffset',
          summary: 'How far a tus upload has come',
          description: 'In `Upload-Offset`.',
          params,
        },
      },
      handler,
    );
    tus.patch(
      '/cdn/storage/tus/:id',
      {
        schema: {
          operationId: 'continueUpload',
          summary: 'Send more of a tus upload',
          description: 'The last of these answers once the file is committed.',
          params,
        },
      },
      handler,
    );
    tus.post(
      '/cdn/storage/tus/:id',
      {
        schema: {
          operationId: 'overrideUploadMethod',
          summary: 'Use the tus method in X-HTTP-Method-Override',
          description: 'For a client behind a proxy that lets only GET and POST through.',
          params,
        },
      },
      handler,
    );
    tus.delete(
      '/cdn/storage/tus/:id',
      {
        schema: {
          operationId: 'cancelUpload',
          summary: 'Abandon a tus upload',
          description: 'Frees its share of the quota.',
          params,
        },
      },
      handler,
    );
  });

  api.get(
    '/cdn/storage/tus/:id/entry',
    {
      schema: {
        operationId: 'getUploadedEntry',
        summary: 'The file that a finished upload has made',
        description: 'For its uploader, even without `files:read`.',
        params,
        response: { 200: FileEntryBody },
      },
    },
    ({ actor, params }) => getUploadedEntry(deps, actor, params.id),
  );

  api.get(
    '/cdn/storage/tus/:id/parts',
    {
      schema: {
        operationId: 'listUploadParts',
        summary: 'What has arrived of an upload, to compare with a file',
        description: 'For its uploader.',
        params,
        response: { 200: Parts },
      },
    },
    ({ actor, params }) => describeParts(deps, actor, params.id),
  );

  api.get(
    '/cdn/storage/uploads',
    {
      schema: {
        operationId: 'listUnfinishedUploads',
        summary: "The caller's unfinished resumable uploads",
        description: 'Newest first. Needs `files:write`.',
        response: { 200: z.array(UnfinishedUpload) },
      },
    },
    ({ actor }) => listUnfinished(deps, actor),
  );
};

function toWebRequest({ url, headers, raw }: FastifyRequest): Request {
  // For a client behind a proxy that lets only GET and POST through.
  const override = headers['x-http-method-override']?.toString() ?? '';
  const method =
    raw.method === 'POST' && /^(PATCH|DELETE|HEAD)$/.test(override) ? override : raw.method;
  const [path] = url.split('?');
  return new Request(`http://localhost${path}`, {
    method,
    headers: headers as Record<string, string>,
    // Not Readable.toWeb, which on Node 20 reads far ahead of a slow disk.
    body: method === 'HEAD' ? null : ReadableStream.from(raw.iterator({ destroyOnReturn: false })),
    duplex: 'half',
  } as RequestInit);
}
