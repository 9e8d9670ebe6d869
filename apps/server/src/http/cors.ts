import cors, { type FastifyCorsOptions } from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Config } from '../config';

const SHARED: FastifyCorsOptions = {
  methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
  exposedHeaders: ['Retry-After'],
  maxAge: 7200,
  strictPreflight: false,
};

/** Any site may call with a token or a key. Only the console may call with a cookie. */
export async function addCors(api: FastifyInstance, config: Config): Promise<void> {
  await api.register(cors, {
    delegator: async ({ headers, method, routeOptions }: FastifyRequest) => {
      if (headers.origin && config.consoleOrigins.includes(headers.origin)) {
        return { ...SHARED, origin: headers.origin, credentials: true };
      }
      const isPublic = method === 'GET' && routeOptions.config.caller === 'anyone';
      const hasKey = 'authorization' in headers || 'x-upload-key' in headers;
      const isAllowed = isPublic || hasKey || method === 'OPTIONS';
      return { ...SHARED, origin: isAllowed && '*' };
    },
  });
}
