import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../base/config';
import { CONSOLE_BUILD } from '../locations';
import { replyWithNotFound } from './error-replies';
import { consolePolicy } from './security-headers';

/** The console's own page, and the one that a share link opens. */
const PAGES = ['index', 'share'] as const;

declare module 'fastify' {
  interface FastifyReply {
    /** Sends a page of the console's build, under its security policy. */
    sendPage(name: (typeof PAGES)[number]): FastifyReply;
  }
}

/** Serves the built console: its assets under `/static`, and its one page at every `/app` path. */
export async function serveConsole(app: FastifyInstance, config: Config): Promise<void> {
  const root = fileURLToPath(CONSOLE_BUILD);
  const pages = new Map<string, { html: string; policy: string }>();
  app.decorateReply('sendPage', function (name) {
    const { html = '', policy = "default-src 'none'" } = pages.get(name) ?? {};
    return this.type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-cache', 'content-security-policy': policy })
      .send(html);
  });

  // In development Vite serves the console, and there may be no build.
  if (!PAGES.every((name) => existsSync(`${root}${name}.html`))) return;
  for (const name of PAGES) {
    const html = await readFile(`${root}${name}.html`, 'utf8');
    pages.set(name, { html, policy: consolePolicy(config, html) });
  }

  await app.register(fastifyStatic, {
    root: `${root}static`,
    prefix: '/static/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  for (const url of ['/app', '/app/*']) {
    app.get(url, { schema: { hide: true } }, (_request, reply) => reply.sendPage('index'));
  }
  app.get('/', { schema: { hide: true } }, (_request, reply) => reply.redirect('/app'));
}

/** Outside `/v1`, a person who has mistyped an address is led to the console. */
export function replyWithConsole(request: FastifyRequest, reply: FastifyReply) {
  const isPage = request.headers.accept?.includes('text/html') && !request.url.startsWith('/app');
  return isPage ? reply.redirect('/app') : replyWithNotFound(request);
}
