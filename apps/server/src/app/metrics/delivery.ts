import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import type { Hit } from '../../base/events';
import type { Delivery } from '../../delivery/delivery';
import type { Meter, Sample } from './meter';

export type DeliveryUsage = Pick<Delivery, 'cacheUsage' | 'queueUsage'>;

export function measureDelivery(
  meter: Meter,
  deps: Deps<'config' | 'events'>,
  usage: DeliveryUsage,
) {
  measureRequests(meter, deps);
  measureCaches(meter, deps, usage);
  measureTransforms(meter, deps, usage);
}

function measureRequests(meter: Meter, { events }: Deps<'events'>) {
  // By status. prom-client would check and join the labels anew for each cached file.
  const counts: Record<Hit['cache'], Map<number, number>> = {
    HIT: new Map(),
    MISS: new Map(),
    BYPASS: new Map(),
  };
  meter.total('delivery_requests_total', 'Requests for files.', ['cache', 'status'], () =>
    Object.entries(counts).flatMap(([cache, byStatus]) =>
      Array.from(byStatus, ([status, count]): Sample => [[cache, String(status)], count]),
    ),
  );
  const observe = meter.quickHistogram(
    'delivery_request_duration_seconds',
    'From the headers of a request for a file to its last byte.',
  );
  events.on('delivered', (status, cache, duration) => {
    const byStatus = counts[cache];
    byStatus.set(status, (byStatus.get(status) ?? 0) + 1);
    observe(duration / SECOND);
  });
}

function measureCaches(meter: Meter, { config }: Deps<'config'>, { cacheUsage }: DeliveryUsage) {
  meter.gauge('cache_bytes', 'Bodies in memory, and variants on disk.', ['cache'], () =>
    Object.entries(cacheUsage()).map(([cache, bytes]) => [[cache], bytes]),
  );
  meter.gauge('cache_limit_bytes', 'CACHE_MEMORY and CACHE_DISK.', ['cache'], () => [
    [['memory'], config.cacheMemory],
    [['disk'], config.cacheDisk],
  ]);
}

function measureTransforms(
  meter: Meter,
  { events }: Deps<'events'>,
  { queueUsage }: DeliveryUsage,
) {
  const transforms = meter.counter(
    'transforms_total',
    'Variants that were needed and not in memory.',
    ['queue', 'outcome'],
  );
  const durations = meter.histogram(
    'transform_duration_seconds',
    'Making a variant, without the wait for its turn.',
    ['queue'],
  );
  events.on('transformed', ({ queue, outcome, duration }) => {
    transforms.inc({ queue, outcome });
    if (duration !== undefined) durations.observe({ queue }, duration / SECOND);
  });
  meter.gauge('transforms_running', 'Variants that are being made.', ['queue'], () =>
    queueUsage().map(({ queue, running }) => [[queue], running]),
  );
  meter.gauge('transforms_waiting', 'Variants that wait for their turn.', ['queue'], () =>
    queueUsage().map(({ queue, waiting }) => [[queue], waiting]),
  );
}
