import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Services } from '../../base/deps';
import { measureApi } from './api';
import { measureBacklogs } from './backlogs';
import { type DeliveryUsage, measureDelivery } from './delivery';
import { Meter } from './meter';
import { measureProcess } from './process';
import { measureStores, type StoreUsage } from './stores';

/** Starts measuring. The listener serves `/metrics`, and nothing else. */
export function startMetrics(
  deps: Services,
  usage: DeliveryUsage & StoreUsage,
): { listener: RequestListener; stop(): void } {
  const meter = new Meter();
  measureApi(meter, deps);
  measureDelivery(meter, deps, usage);
  measureStores(meter, deps, usage);
  if (!deps.config.deliveryOnly) measureBacklogs(meter, deps);
  const stop = measureProcess(meter);

  async function listener({ method, url = '' }: IncomingMessage, response: ServerResponse) {
    if (url.split('?')[0] !== '/metrics') return response.writeHead(404).end();
    if (method !== 'GET' && method !== 'HEAD') {
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    }
    try {
      const text = await meter.registry.metrics();
      return response.writeHead(200, { 'content-type': meter.registry.contentType }).end(text);
    } catch (error) {
      deps.log.error(error, 'The metrics could not be read');
      return response.writeHead(500).end();
    }
  }
  return { listener, stop };
}
