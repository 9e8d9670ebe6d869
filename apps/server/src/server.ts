import { EventEmitter } from 'node:events';
import { createApp } from './app';
import { type Clock, systemClock } from './clock';
import { completeSettings, type Settings } from './config';
import { loadSecret } from './data-dir';
import type { Deps } from './deps';
import type { Events } from './events';
import { startHousekeeping } from './housekeeping';
import { listen } from './http/listen';
import { createLog } from './log';
import { createOutboxMailer, createSmtpMailer } from './mail/mailer';
import { createMailQueue } from './mail/queue';
import { claimStores } from './stores';

export interface RunningServer {
  deps: Deps;
  /** Finishes the requests under way, then closes everything. */
  close(): Promise<void>;
}

/** Opens the ports and the stores that the settings name, and serves the app on them. */
export async function startServer(
  settings: Settings,
  clock: Clock = systemClock,
): Promise<RunningServer> {
  const closers: (() => Promise<unknown>)[] = [];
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
    const mail = createMailQueue({ db, clock, log }, mailer);
    closers.push(mail.stop);

    const deps: Deps = { config, db, traffic, blobs, mail, clock, log, events, peers };
    const app = await createApp(deps);
    closers.push(app.close);
    if (api && app.api) {
      mail.startRetrying();
      closers.push(startHousekeeping(deps));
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
