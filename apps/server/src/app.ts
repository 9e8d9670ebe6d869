import type { RequestListener } from 'node:http';
import { accountRoutes } from './accounts/routes';
import { createDelivery } from './delivery/delivery';
import type { Deps } from './deps';
import { browsingRoutes } from './files/browsing-routes';
import { contentRoutes } from './files/content-routes';
import { organisingRoutes } from './files/organising-routes';
import { trashRoutes } from './files/trash-routes';
import { createApi } from './http/api';
import { discoveryRoutes } from './http/discovery-routes';
import { keyRoutes } from './keys/routes';
import { workspaceRoutes } from './workspaces/routes';

export interface App {
  /** The API and the console. */
  api: RequestListener;
  /** The files themselves, for an origin of their own. */
  delivery: RequestListener;
  close(): Promise<void>;
}

export async function createApp(deps: Deps): Promise<App> {
  const api = await createApi(deps, [
    discoveryRoutes,
    accountRoutes,
    workspaceRoutes,
    keyRoutes,
    browsingRoutes,
    contentRoutes,
    organisingRoutes,
    trashRoutes,
  ]);
  return { api: api.routing, delivery: createDelivery(deps), close: () => api.close() };
}
