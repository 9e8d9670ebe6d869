import type { Logger } from 'pino';
import type { BlobStore } from './blobs/blob-store';
import type { Clock } from './clock';
import type { Config } from './config';
import type { Db } from './db/tables';
import type { Events } from './events';
import type { MailQueue } from './mail/queue';
import type { Peers } from './peers';
import type { TrafficDb } from './traffic/tables';

/** What the app runs on. Every operation takes this as its first argument. */
export interface Deps {
  config: Config;
  db: Db;
  traffic: TrafficDb;
  blobs: BlobStore;
  mail: MailQueue;
  clock: Clock;
  log: Logger;
  events: Events;
  peers: Peers;
}
