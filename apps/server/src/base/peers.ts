import type { Purge } from './events';

/** The other servers that use the same PostgreSQL database. Their changes arrive here as events. */
export interface Peers {
  /**
   * True while every change that is over a second old is known to have arrived. It turns false when
   * the connection to the database is lost or slow, and delivery must then not use cached look-ups.
   */
  isUpToDate(): boolean;
  /** Has the other servers drop these files from their caches. */
  askToPurge(purge: Purge): Promise<void>;
  close(): Promise<void>;
}

/** For SQLite, whose file only one server may use. */
export const NO_PEERS: Peers = {
  isUpToDate: () => true,
  async askToPurge() {},
  async close() {},
};
