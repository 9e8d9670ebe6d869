import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { CONSOLE_BUILD } from '../locations';
import { replyWithNotFound } from './error-replies';

/** Serves the built console: its assets under `/static`, and its one page at every `/app` path. */
export async function serveConsole(app: FastifyInstance): Promise<void> {
  // In development Vite serves the console, and there may be no build.
  if (!existsSync(CONSOLE_BUILD)) return;
  const root = fileURLToPath(CONSOLE_BUILD);

  await app.register(fastifyStatic, {
    root: `${root}static`,
    prefix: '/static/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  for (const url of ['/app', '/app/*']) {
    app.get(url, { schema: { hide: true } }, (_request, reply) =>
      reply
        .headers({ 'cache-control': 'no-cache', 'x-frame-options': 'DENY' })
        .sendFile('index.html', root, { cacheControl: false }),
    );
  }
  app.get('/', { schema: { hide: true } }, (_request, reply) => reply.redirect('/app'));
}

/** Outside `/v1`, a person who has mistyped an address is led to the console. */
export function replyWithConsole(request: FastifyRequest, reply: FastifyReply) {
  const isPage = request.headers.accept?.includes('text/html') && !request.url.startsWith('/app');
  return isPage ? reply.redirect('/app') : replyWithNotFound(request);
}
