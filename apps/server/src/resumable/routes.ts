import { ReadableStream } from 'node:stream/web';
import { MemoryLocker, TUS_RESUMABLE } from '@tus/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { FileEntryBody } from '../files/schemas';
import type { Routes } from '../http/api';
import { Id } from '../http/fields';
import { answerTus, TUS_EXTENSIONS } from './tus';
import { getUploadedEntry } from './uploads';

const params = z.object({ id: Id });

export const resumableRoutes: Routes = (api, deps) => {
  // It only cuts short a stale request to this process. Across processes, the database decides.
  const locker = new MemoryLocker();

  async function handler(request: FastifyRequest, reply: FastifyReply) {
    const response = await answerTus(deps, request.actor, locker, toWebRequest(request));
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
      { config: { caller: 'anyone' }, schema: { summary: 'What this tus server offers' } },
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
        schema: { summary: "Begin a tus upload, with an upload's fields as its metadata" },
      },
      handler,
    );
    tus.head(
      '/cdn/storage/tus/:id',
      {
        config: { swagger: { exposeHeadRoute: true } },
        schema: { summary: 'How far it has come', params },
      },
      handler,
    );
    tus.patch('/cdn/storage/tus/:id', { schema: { summary: 'Send more of it', params } }, handler);
    tus.post(
      '/cdn/storage/tus/:id',
      { schema: { summary: 'The method in X-HTTP-Method-Override', params } },
      handler,
    );
    tus.delete('/cdn/storage/tus/:id', { schema: { summary: 'Abandon it', params } }, handler);
  });

  api.get(
    '/cdn/storage/tus/:id/entry',
    {
      schema: {
        summary: 'The file that a finished upload has made',
        params,
        response: { 200: FileEntryBody },
      },
    },
    ({ actor, params }) => getUploadedEntry(deps, actor, params.id),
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
