import { existsSync } from 'node:fs';
import { Kysely } from 'kysely';
import { NO_PEERS } from '../base/peers';
import type { Engine } from './engine';
import { type Format, migrate, noData, requireCurrent } from './migrate';
import * as accounts from './migrations/001-accounts';
import * as workspaces from './migrations/002-workspaces';
import * as files from './migrations/003-files';
import * as notifications from './migrations/004-notifications';
import * as listingIndexes from './migrations/005-listing-indexes';
import * as fileGuards from './migrations/006-file-guards';
import * as workspaceGuards from './migrations/007-workspace-guards';
import * as searchKeys from './migrations/008-search-keys';
import * as jobs from './migrations/009-jobs';
import * as writeLimits from './migrations/010-write-limits';
import * as writeNotifications from './migrations/011-write-notifications';
import * as grantsAndLocks from './migrations/012-grants-and-locks';
import * as activity from './migrations/013-activity';
import * as annotationsAndReview from './migrations/014-annotations-and-review';
import * as webhooks from './migrations/015-webhooks';
import * as erasures from './migrations/016-erasures';
import * as shares from './migrations/017-shares';
import * as identity from './migrations/018-identity';
import * as sites from './migrations/019-sites';
import * as languages from './migrations/020-languages';
import * as bulkWrites from './migrations/021-bulk-writes';
import { sqliteDialect } from './sqlite-dialect';
import * as hits from './traffic-migrations/001-traffic';
import * as subjects from './traffic-migrations/002-subjects';

export const MAIN_FORMAT: Format = {
  ledger: 'migrations',
  migrations: {
    '001-accounts': accounts,
    '002-workspaces': workspaces,
    '003-files': files,
    '004-notifications': notifications,
    '005-listing-indexes': listingIndexes,
    '006-file-guards': fileGuards,
    '007-workspace-guards': workspaceGuards,
    '008-search-keys': searchKeys,
    '009-jobs': jobs,
    '010-write-limits': writeLimits,
    '011-write-notifications': writeNotifications,
    '012-grants-and-locks': grantsAndLocks,
    '013-activity': activity,
    '014-annotations-and-review': annotationsAndReview,
    '015-webhooks': webhooks,
    '016-erasures': erasures,
    '017-shares': shares,
    '018-identity': identity,
    '019-sites': sites,
    '020-languages': languages,
    '021-bulk-writes': bulkWrites,
  },
};

export const TRAFFIC_FORMAT: Format = {
  ledger: 'trafficMigrations',
  migrations: { '001-traffic': hits, '002-subjects': subjects },
};

export interface Databases extends Omit<Engine, 'labels'> {
  close(): Promise<void>;
}

export interface OpenOptions {
  /** With false nothing is created or upgraded, which is safe beside a server of any release. */
  migrate?: boolean;
}

/** Opens two SQLite files. */
export async function openDatabases(
  paths: { database: string; traffic: string },
  options: OpenOptions = {},
): Promise<Databases> {
  const missing = [paths.database, paths.traffic].find((file) => !existsSync(file));
  if (missing && options.migrate === false) throw noData(missing);
  const [main, traffic] = [sqliteDialect(paths.database, 3), sqliteDialect(paths.traffic, 2)];
  const engine: Engine = {
    db: new Kysely({ dialect: main }),
    traffic: new Kysely({ dialect: traffic }),
    labels: { db: paths.database, traffic: paths.traffic },
    poolUsage() {
      const { reading, writing } = traffic.usage();
      return { ...main.usage(), traffic_reading: reading, traffic_writing: writing };
    },
    joinPeers: async () => NO_PEERS,
  };
  return prepare(engine, options);
}

export async function openPostgres(
  url: string,
  poolSize: number,
  options: OpenOptions = {},
): Promise<Databases> {
  // Imported here, so that a server on SQLite never loads the driver.
  const { connectToPostgres } = await import('./postgres/connect');
  return prepare(await connectToPostgres(url, poolSize), options);
}

async function prepare({ labels, ...engine }: Engine, options: OpenOptions): Promise<Databases> {
  async function close() {
    await Promise.all([engine.db.destroy(), engine.traffic.destroy()]);
  }

  const check = options.migrate === false ? requireCurrent : migrate;
  try {
    await check(engine.db, MAIN_FORMAT, labels.db);
    await check(engine.traffic, TRAFFIC_FORMAT, labels.traffic);
  } catch (error) {
    await close();
    throw error;
  }
  return { ...engine, close };
}
