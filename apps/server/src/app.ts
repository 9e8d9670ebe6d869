import type { RequestListener } from 'node:http';
import { createDelivery } from './delivery/delivery';
import { deliveryRoutes } from './delivery/routes';
import type { Deps } from './deps';
import { createApi } from './http/api';
import { ROUTES } from './routes';
import { startRecorder } from './traffic/recorder';
import { trafficRoutes } from './traffic/routes';

interface App {
  /** The API and the console. A bound domain gets its files here too. Not with DELIVERY_ONLY. */
  api?: RequestListener;
  /** The files themselves, for an origin of their own. */
  delivery: RequestListener;
  close(): Promise<void>;
}

export async function createApp(deps: Deps): Promise<App> {
  const delivery = await createDelivery(deps);
  const api = deps.config.deliveryOnly
    ? undefined
    : await createApi(deps, [
        ...ROUTES,
        deliveryRoutes(delivery),
        trafficRoutes(delivery.memoryUsage),
      ]);
  const stopRecording = startRecorder(deps, delivery.memoryUsage);
  return {
    api: api && delivery.listener(api.routing),
    delivery: delivery.listener(),
    async close() {
      await api?.close();
      await delivery.close();
      await stopRecording();
    },
  };
}
