import type { RequestListener } from 'node:http';
import type { Services } from '../base/deps';
import { createDelivery, type Delivery } from '../delivery/delivery';
import { isInvited } from '../features/members/invitations';
import { createApi } from '../http/api';
import { JobRunner } from '../jobs/runner';
import type { Erased } from '../tree/erased';
import { ALL_JOBS, ALL_TABLES, FEATURES } from './features';

/** The services that are opened before the app is put together. */
type Opened = Omit<
  Services,
  | 'jobs'
  | 'eraseTraces'
  | 'purgeUnusedVariants'
  | 'purgeCaches'
  | 'isDomainBound'
  | 'memoryUsage'
  | 'isInvited'
>;

interface App {
  deps: Services;
  /** The API and the console. A bound domain gets its files here too. Not with DELIVERY_ONLY. */
  api?: RequestListener;
  /** The files themselves, for an origin of their own. */
  delivery: RequestListener;
  usage: Pick<Delivery, 'cacheUsage' | 'queueUsage'>;
  close(): Promise<void>;
}

export async function createApp(opened: Opened): Promise<App> {
  const delivery = await createDelivery(opened, ALL_TABLES);
  const services = {
    ...opened,
    // What a feature needs of a part that it may not import.
    purgeCaches: delivery.purge,
    purgeUnusedVariants: delivery.purgeUnused,
    isDomainBound: delivery.isBound,
    memoryUsage: delivery.memoryUsage,
    isInvited,
    async eraseTraces(erased: Erased) {
      for (const { erase } of FEATURES) await erase?.(deps, erased);
    },
  };
  const deps: Services = { ...services, jobs: new JobRunner(services, ALL_JOBS) };

  if (!deps.config.deliveryOnly) for (const { rekey } of FEATURES) await rekey?.(deps);

  const credentials = FEATURES.flatMap(({ credentials = [] }) => credentials);
  const api = deps.config.deliveryOnly ? undefined : await createApi(deps, FEATURES, credentials);
  const stops = FEATURES.flatMap(({ start }) => start?.(deps) ?? []);
  return {
    deps,
    api: api && delivery.listener(api.routing),
    delivery: delivery.listener(),
    usage: delivery,
    async close() {
      await api?.close();
      await delivery.close();
      for (const stop of stops) await stop();
    },
  };
}
