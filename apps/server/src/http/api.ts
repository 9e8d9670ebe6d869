import cookie from '@fastify/cookie';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import {
  type FastifyPluginAsyncZod,
  serializerCompiler,
  validatorCompiler,
} from 'fastify-type-provider-zod';
import type { Services } from '../base/deps';
import { reportWhenAnswered } from './answered';
import { issueAntiForgeryCookie } from './anti-forgery';
import { addAuthentication, type Credential } from './authentication';
import { replyWithConsole, serveConsole } from './console';
import { addCors } from './cors';
import { serveElements } from './elements';
import { replyWithError, replyWithNotFound } from './error-replies';
import { addIdempotency } from './idempotency';
import { addMultipart } from './multipart';
import { addOpenApi, type Topic, tagRoutes } from './openapi';
import { noticeProxy } from './proxy-notice';
import { addRateLimit } from './rate-limit';
import { securityHeaders } from './security-headers';

/** One feature's routes under `/v1`. Each parses, calls one operation and replies. */
export type Routes = (api: Parameters<FastifyPluginAsyncZod>[0], deps: Services) => void;

/** The routes that the OpenAPI document has under one tag. */
export interface Section {
  topic?: Topic;
  routes?: readonly Routes[];
  /** Routes outside `/v1`, for browsers to open. */
  pages?: readonly Routes[];
}

export async function createApi(
  deps: Services,
  sections: readonly Section[],
  credentials: readonly Credential[],
): Promise<FastifyInstance> {
  const headers = securityHeaders(deps.config);
  function begin(request: FastifyRequest, reply: FastifyReply) {
    reportWhenAnswered(deps.events, request, reply);
    return reply.headers(headers);
  }
  const app = Fastify({
    loggerInstance: deps.log.child(
      {},
      { serializers: { req: describeRequest } },
    ) as FastifyBaseLogger,
    // Only the nearest proxy is believed: the rest of X-Forwarded-For is the client's own word.
    trustProxy: (_address, hop) => deps.config.trustProxy && hop === 0,
    // These come before any hook.
    frameworkErrors: (error, request, reply) =>
      replyWithError(error, request, begin(request as FastifyRequest, reply as FastifyReply)),
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(replyWithError);
  app.setNotFoundHandler(replyWithConsole);
  app.addHook('onRequest', async (request, reply) => void begin(request, reply));
  noticeProxy(app, deps);
  await app.register(cookie);
  await addOpenApi(
    app,
    sections.flatMap(({ topic }) => topic ?? []),
  );

  const probe = { schema: { hide: true }, logLevel: 'warn' } as const;
  app.get('/healthz', probe, () => ({ status: 'ok' }));
  app.get('/readyz', probe, async (_request, reply) => {
    const { status, body } = await deps.readiness.reply();
    return reply.code(status).header('cache-control', 'no-store').send(body);
  });
  await app.register(serveElements);
  await app.register(async (scope) => {
    await serveConsole(scope, deps.config);
    for (const addPages of sections.flatMap(({ pages = [] }) => pages))
      addPages(scope.withTypeProvider(), deps);
  });
  await app.register(
    async (api) => {
      api.addHook('onRequest', async (request, reply) => {
        reply.header('cache-control', 'no-store');
        issueAntiForgeryCookie(deps.config, request, reply);
      });
      await addCors(api, deps.config);
      await addMultipart(api);
      addAuthentication(api, deps, credentials);
      addRateLimit(api, deps);
      addIdempotency(api, deps);
      // Set here, so that the hooks above run for an unknown route too.
      api.setNotFoundHandler(replyWithNotFound);
      for (const { topic, routes = [] } of sections) {
        api.register(async (section) => {
          if (topic) tagRoutes(section, topic);
          for (const addRoutes of routes) addRoutes(section.withTypeProvider(), deps);
        });
      }
    },
    { prefix: '/v1' },
  );

  await app.ready();
  return app;
}

/** Logs the route's pattern and not the URL, which may hold a token. */
function describeRequest({ method, routeOptions }: FastifyRequest) {
  return { method, route: routeOptions.url };
}
