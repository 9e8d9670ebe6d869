import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { ELEMENTS_BUILD } from '../locations';

/** Serves the custom elements to any site, from `/embed/v1/elements.js`. */
export async function serveElements(app: FastifyInstance): Promise<void> {
  if (!existsSync(ELEMENTS_BUILD)) return;
  app.addHook('onSend', async ({ url }, reply) => {
    // Every chunk has a hash in its name. The entry names them, and changes with a release.
    const isChunk = reply.statusCode < 400 && !basename(url).startsWith('elements.js');
    reply.headers({
      'cache-control': isChunk ? 'public, max-age=31536000, immutable' : 'no-cache',
      'access-control-allow-origin': '*',
      'cross-origin-resource-policy': 'cross-origin',
    });
  });
  await app.register(fastifyStatic, {
    root: ELEMENTS_BUILD,
    prefix: '/embed/v1/',
    preCompressed: true,
    cacheControl: false,
    allowedPath: (path) => /\.js(\.gz)?$/.test(path),
  });
}
