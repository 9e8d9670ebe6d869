import { z } from 'zod';
import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import type { Routes } from '../../http/api';
import { Done, done, line, Path } from '../../http/fields';

declare module '../../base/deps' {
  interface Services {
    /** Drops what delivery has cached at or below a path under the actor's root. */
    purgeCaches(actor: Actor, path: string): Promise<void>;
    isDomainBound(domain: string): Promise<boolean>;
  }
}

export const cacheRoutes: Routes = (api, deps) => {
  api.post(
    '/cdn/purge',
    {
      schema: {
        operationId: 'purgeCaches',
        summary: 'Drop a file, a folder or everything from the delivery caches',
        description: 'On every server. Needs `files:write` or `settings:manage`.',
        body: z.object({ path: Path.optional() }),
        response: { 200: Done },
      },
    },
    ({ actor, body }) => done(deps.purgeCaches(actor, body.path ?? '/')),
  );

  api.get(
    '/cdn/domain',
    {
      config: { caller: 'anyone' },
      schema: {
        operationId: 'checkDomainIsBound',
        summary: 'Whether a domain is bound, for a proxy that gets certificates on demand',
        description: '404 if it is not. Needs no credential.',
        querystring: z.object({ domain: line(253) }),
        response: { 200: Done },
      },
    },
    async ({ query }) => {
      if (await deps.isDomainBound(query.domain)) return {};
      throw new Refusal('not_found', 'No workspace has bound this domain.');
    },
  );
};
