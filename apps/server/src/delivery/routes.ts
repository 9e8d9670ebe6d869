import { z } from 'zod';
import { Refusal } from '../errors';
import { Path } from '../files/schemas';
import type { Routes } from '../http/api';
import { Done, done, line } from '../http/fields';
import type { Delivery } from './delivery';

export function deliveryRoutes(delivery: Delivery): Routes {
  return (api) => {
    api.post(
      '/cdn/purge',
      {
        schema: {
          summary: 'Drop a file, a folder or everything from the delivery caches',
          body: z.object({ path: Path.optional() }),
          response: { 200: Done },
        },
      },
      ({ actor, body }) => done(delivery.purge(actor, body.path ?? '/')),
    );

    api.get(
      '/cdn/domain',
      {
        config: { caller: 'anyone' },
        schema: {
          summary: 'Whether a domain is bound, for a proxy that gets certificates on demand',
          querystring: z.object({ domain: line(253) }),
          response: { 200: Done },
        },
      },
      async ({ query }) => {
        if (await delivery.isBound(query.domain)) return {};
        throw new Refusal('not_found', 'No workspace has bound this domain.');
      },
    );
  };
}
