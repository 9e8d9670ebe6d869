import { EventEmitter } from 'node:events';
import { type Clock, SECOND, systemClock } from '../base/clock';
import { completeSettings, type Settings } from '../base/config';
import { loadSecret } from '../base/data-dir';
import type { Services } from '../base/deps';
import type { Events } from '../base/events';
import { createLog } from '../base/log';
import { listen } from '../http/listen';
import { Readiness } from '../http/readiness';
import { createOutboxMailer, createSmtpMailer, prepareMailer } from '../mail/mailer';
import { createApp } from './app';
import { watchDisk } from './disk-watch';
import { claimStores } from './stores';

export interface RunningServer {
  deps: Services;
  /** Finishes the requests under way, then closes everything. */
  close(): Promise<void>;
}

/** Opens the ports and the stores that the settings name, and serves the app on them. */
export async function startServer(
  settings: Settings,
  clock: Clock = systemClock,
): Promise<RunningServer> {
  const closers: (() => unknown)[] = [];
  async function close() {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    // The ports come first, so that a server which can't have them migrates nothing.
    const { host, metricsPort } = settings;
    const api = settings.deliveryOnly ? null : await listen(host, settings.port, 'PORT');
    if (api) closers.push(api.close);
    // The limit on silence closes idle connections too, though no `Keep-Alive` header tells of it.
    // A second limit would cost two timers a request.
    const delivery = await listen(host, settings.cdnPort, 'CDN_PORT', { keepAliveTimeout: 0 });
    closers.push(delivery.close);
    const metrics =
      metricsPort === undefined ? null : await listen(host, metricsPort, 'METRICS_PORT');
    if (metrics) closers.push(metrics.close);

    const stores = await claimStores(settings);
    closers.push(stores.close);
    const { db, traffic, blobs, paths } = stores;
    const secret = settings.secret ?? (await loadSecret(paths.secret));
    const config = completeSettings(settings, {
      port: api?.port ?? settings.port,
      cdnPort: delivery.port,
      metricsPort: metrics?.port,
      secret,
    });

    const log = createLog(config.logLevel);
    const events: Events = new EventEmitter();
    const peers = await stores.joinPeers({ config, events, log });
    closers.push(peers.close);

    const mailer = config.smtpUrl
      ? createSmtpMailer(config.smtpUrl, config.mailFrom)
      : createOutboxMailer(paths.outbox, config.mailFrom);
    const opened = { config, db, traffic, blobs, mailer, clock, log, events, peers };
    const readiness = new Readiness(opened);
    const app = await createApp({ ...opened, readiness });
    closers.push(app.close);

    const { deps } = app;
    if (metrics) {
      // Imported here, so that a server without METRICS_PORT never loads prom-client.
      const { startMetrics } = await import('./metrics/metrics');
      const { listener, stop } = startMetrics(deps, { ...app.usage, poolUsage: stores.poolUsage });
      closers.push(stop, metrics.close);
      metrics.serve(listener);
    }
    if (api && app.api) {
      deps.jobs.start();
      closers.push(() => deps.jobs.stop(), prepareMailer(deps), watchDisk(deps));
      api.serve(app.api);
    }
    delivery.serve(app.delivery);
    closers.push(() => Promise.all([api?.close(), delivery.close()]));
    closers.push(async () => {
      readiness.withdraw();
      // A load balancer that sees the 503 first sends no request to a closed port.
      if (config.shutdownDelay > 0) {
        await new Promise((resolve) => setTimeout(resolve, config.shutdownDelay * SECOND));
      }
    });
    return { deps, close };
  } catch (error) {
    await close();
    throw error;
  }
}
