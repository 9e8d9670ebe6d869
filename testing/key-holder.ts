import { createCdnClient, unwrap } from '../packages/api-client/src/index';
import { workspaceOwner } from './people';

/**
 * A workspace's owner, and a default API key of it. `keyed` has the key, and sends each request
 * through `intercept`, which a test may replace in order to break one.
 */
export async function keyHolder(server) {
  const owner = await workspaceOwner(server);
  const { secret: apiKey } = await unwrap(owner.client.apiKeys.create({ name: 'Deploy key' }));
  const holder = {
    ...owner,
    apiKey,
    intercept: (url, init) => fetch(url, init),
    keyed: createCdnClient({
      baseUrl: server.url,
      apiKey,
      fetch: (url, init) => holder.intercept(String(url), init),
    }),
  };
  return holder;
}

export function setQuota({ deps }, { id }, maxStorage) {
  return deps.db.updateTable('workspaces').set({ maxStorage }).where('id', '=', id).execute();
}
