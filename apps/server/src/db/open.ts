import { Kysely } from 'kysely';
import * as hits from '../traffic/migrations/001-traffic';
import type { TrafficDb } from '../traffic/tables';
import { type Format, migrate } from './migrate';
import * as accounts from './migrations/001-accounts';
import * as workspaces from './migrations/002-workspaces';
import * as files from './migrations/003-files';
import { sqliteDialect } from './sqlite-dialect';
import type { Db } from './tables';

export const MAIN_FORMAT: Format = {
  ledger: 'migrations',
  migrations: { '001-accounts': accounts, '002-workspaces': workspaces, '003-files': files },
};

export const TRAFFIC_FORMAT: Format = {
  ledger: 'trafficMigrations',
  migrations: { '001-traffic': hits },
};

export interface Databases {
  db: Db;
  traffic: TrafficDb;
  close(): Promise<void>;
}

export async function openDatabases(paths: {
  database: string;
  traffic: string;
}): Promise<Databases> {
  const db: Db = new Kysely({ dialect: sqliteDialect(paths.database, 3) });
  const traffic: TrafficDb = new Kysely({ dialect: sqliteDialect(paths.traffic, 2) });
  async function close() {
    await Promise.all([db.destroy(), traffic.destroy()]);
  }

  try {
    await migrate(db, MAIN_FORMAT, paths.database);
    await migrate(traffic, TRAFFIC_FORMAT, paths.traffic);
  } catch (error) {
    await close();
    throw error;
  }
  return { db, traffic, close };
}
