import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import type { Meter } from './meter';

export function measureApi(meter: Meter, { events }: Deps<'events'>): void {
  const requests = meter.counter('api_requests_total', 'Requests to the API and the console.', [
    'method',
    'route',
    'status',
  ]);
  const durations = meter.histogram(
    'api_request_duration_seconds',
    'From the headers of a request to the end of its reply.',
    ['method', 'route'],
  );
  events.on('answered', ({ method, route = 'unmatched', status, duration }) => {
    requests.inc({ method, route, status });
    durations.observe({ method, route }, duration / SECOND);
  });
}
