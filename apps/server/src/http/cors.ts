import cors, { type FastifyCorsOptions } from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Config } from '../base/config';

const SHARED: FastifyCorsOptions = {
  methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
  exposedHeaders: [
    'Retry-After',
    'Location',
    'Tus-Resumable',
    'Upload-Offset',
    'Upload-Length',
    'Upload-Expires',
  ],
  maxAge: 7200,
};

/** Any site may call with a token or a key. Only the console may call with a cookie. */
export async function addCors(api: FastifyInstance, config: Config): Promise<void> {
  await api.register(cors, {
    delegator: async ({ headers, method, routeOptions }: FastifyRequest) => {
      // Any other OPTIONS is left to its route: tus uses one to describe itself.
      const preflight = 'origin' in headers && 'access-control-request-method' in headers;
      if (headers.origin && config.consoleOrigins.includes(headers.origin)) {
        return { preflight, origin: headers.origin, credentials: true, ...SHARED };
      }
      const isPublic = method === 'GET' && routeOptions.config.caller === 'anyone';
      const hasKey = 'authorization' in headers || 'x-upload-key' in headers;
      const isAllowed = isPublic || hasKey || method === 'OPTIONS';
      return { preflight, origin: isAllowed && '*', ...SHARED };
    },
  });
}
