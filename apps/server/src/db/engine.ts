import { type Kysely, PostgresAdapter } from 'kysely';
import type { Deps } from '../base/deps';
import type { Peers } from '../base/peers';
import type { PoolUsage } from './pool';
import type { Db, TrafficDb } from './tables';

/** SQLite or PostgreSQL, connected. */
export interface Engine {
  db: Db;
  traffic: TrafficDb;
  /** What a message calls each of those. */
  labels: { db: string; traffic: string };
  /** By the pool's purpose, such as `reading`. */
  poolUsage(): Record<string, PoolUsage>;
  joinPeers(deps: Deps<'config' | 'events' | 'log'>): Promise<Peers>;
}

/** For migrations and this folder's plumbing. Every other query is the same on both databases. */
export function isPostgres(db: AnyDb): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** A database, whatever its tables. */
export type AnyDb = Pick<Kysely<unknown>, 'getExecutor'>;
