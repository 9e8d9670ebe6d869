import { EventEmitter } from 'node:events';
import { type Clock, systemClock } from '../base/clock';
import { completeSettings, type Settings } from '../base/config';
import { loadSecret } from '../base/data-dir';
import type { Services } from '../base/deps';
import type { Events } from '../base/events';
import { createLog } from '../base/log';
import { listen } from '../http/listen';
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
    const api = settings.deliveryOnly ? null : await listen(settings.host, settings.port, 'PORT');
    if (api) closers.push(api.close);
    const delivery = await listen(settings.host, settings.cdnPort, 'CDN_PORT');
    closers.push(delivery.close);

    const stores = await claimStores(settings);
    closers.push(stores.close);
    const { db, traffic, blobs, paths } = stores;
    const secret = settings.secret ?? (await loadSecret(paths.secret));
    const port = api?.port ?? settings.port;
    const config = completeSettings(settings, { port, cdnPort: delivery.port, secret });

    const log = createLog(config.logLevel);
    const events: Events = new EventEmitter();
    const peers = await stores.joinPeers({ config, events, log });
    closers.push(peers.close);

    const mailer = config.smtpUrl
      ? createSmtpMailer(config.smtpUrl, config.mailFrom)
      : createOutboxMailer(paths.outbox, config.mailFrom);
    const app = await createApp({ config, db, traffic, blobs, mailer, clock, log, events, peers });
    closers.push(app.close);

    const { deps } = app;
    if (api && app.api) {
      deps.jobs.start();
      closers.push(() => deps.jobs.stop(), prepareMailer(deps), watchDisk(deps));
      api.serve(app.api);
    }
    delivery.serve(app.delivery);
    closers.push(() => Promise.all([api?.close(), delivery.close()]));
    return { deps, close };
  } catch (error) {
    await close();
    throw error;
  }
}
