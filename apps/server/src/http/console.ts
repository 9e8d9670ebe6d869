import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../base/config';
import { CONSOLE_BUILD } from '../locations';
import { replyWithNotFound } from './error-replies';
import { consolePolicy } from './security-headers';

const PAGE = new URL('index.html', CONSOLE_BUILD);

/** Serves the built console: its assets under `/static`, and its one page at every `/app` path. */
export async function serveConsole(app: FastifyInstance, config: Config): Promise<void> {
  // In development Vite serves the console, and there may be no build.
  if (!existsSync(PAGE)) return;
  const root = fileURLToPath(CONSOLE_BUILD);
  const policy = consolePolicy(config, await readFile(PAGE, 'utf8'));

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
        .headers({ 'cache-control': 'no-cache', 'content-security-policy': policy })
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
