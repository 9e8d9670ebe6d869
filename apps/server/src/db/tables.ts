import type { Kysely } from 'kysely';

// Whoever owns a table adds its type to one of these two interfaces, and declares its `TableRules`.

// biome-ignore lint/suspicious/noEmptyInterface: its owners fill it.
export interface Tables {}

// biome-ignore lint/suspicious/noEmptyInterface: likewise.
export interface TrafficTables {}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

/** In SQLite, traffic has a file of its own, so that recording it never waits for a file's commit. */
export type TrafficDb = Kysely<TrafficTables>;

declare module '../base/deps' {
  interface Services {
    db: Db;
    traffic: TrafficDb;
  }
}
