import { Kysely, type Migration, Migrator } from 'kysely';
import { StartupError } from '../errors';
import * as accounts from './migrations/001-accounts';
import * as workspaces from './migrations/002-workspaces';
import * as files from './migrations/003-files';
import { sqliteDialect } from './sqlite-dialect';
import type { Db, Tables } from './tables';

/** Run in the order of their names. One that has been released is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-workspaces': workspaces,
  '003-files': files,
};

/** Opens a SQLite file, creating it or bringing it up to date. */
export async function openDatabase(file: string): Promise<Db> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(file) });
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) {
    await db.destroy();
    throw new StartupError(`The database ${file} cannot be opened: ${(error as Error).message}`);
  }
  return db;
}
