import { Kysely, type Migration, Migrator } from 'kysely';
import { StartupError } from '../errors';
import * as traffic from '../traffic/migrations/001-traffic';
import type { TrafficDb } from '../traffic/tables';
import * as accounts from './migrations/001-accounts';
import * as workspaces from './migrations/002-workspaces';
import * as files from './migrations/003-files';
import { sqliteDialect } from './sqlite-dialect';
import type { Db } from './tables';

export function openDatabase(file: string): Promise<Db> {
  return open(file, 3, {
    '001-accounts': accounts,
    '002-workspaces': workspaces,
    '003-files': files,
  });
}

export function openTrafficDatabase(file: string): Promise<TrafficDb> {
  return open(file, 2, { '001-traffic': traffic });
}

/**
 * Opens a SQLite file, creating it or bringing it up to date. Migrations run in the order of their
 * names, and one that has been released is never edited.
 */
async function open<Tables>(
  file: string,
  readers: number,
  migrations: Record<string, Migration>,
): Promise<Kysely<Tables>> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(file, readers) });
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) {
    await db.destroy();
    throw new StartupError(`The database ${file} cannot be opened: ${(error as Error).message}`);
  }
  return db;
}
