import type { Logger } from 'pino';
import type { Config } from './config';
import type { Events, Purge } from './events';

/** The other servers on the same database. What they do arrives as events. */
export interface Peers {
  /** Whether all that they did more than a second ago has arrived. If not, trust no look-up. */
  isInTouch(): boolean;
  askToPurge(purge: Purge): Promise<void>;
  close(): Promise<void>;
}

/** The server that joins them. */
export interface Member {
  config: Config;
  events: Events;
  log: Logger;
}

/** A SQLite file has one server. */
export const NO_PEERS: Peers = {
  isInTouch: () => true,
  async askToPurge() {},
  async close() {},
};
