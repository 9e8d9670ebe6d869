import type { RequestListener } from 'node:http';
import { createDelivery } from './delivery/delivery';
import type { Deps } from './deps';
import { createApi } from './http/api';
import { ROUTES } from './routes';

export interface App {
  /** The API and the console. */
  api: RequestListener;
  /** The files themselves, for an origin of their own. */
  delivery: RequestListener;
  close(): Promise<void>;
}

export async function createApp(deps: Deps): Promise<App> {
  const api = await createApi(deps, ROUTES);
  return { api: api.routing, delivery: createDelivery(deps), close: () => api.close() };
}
