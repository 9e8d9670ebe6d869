import { startBuiltServer } from '../../e2e/built-server';
import { startPostgres } from '../../scripts/services/postgres.mjs';
import { scratchFolder } from './programs.js';

/** For each database, a way to start a server on it. Its files are on the disk either way. */
export const SERVERS = {
  SQLite: async (keep, settings) => keep(await startBuiltServer(settings)),

  async PostgreSQL(keep, others) {
    const { env } = keep(await startPostgres(keep(await scratchFolder()).path));
    const settings = { ...others, DATABASE_URL: env.TEST_DATABASE_URL };
    return { ...keep(await startBuiltServer(settings)), env: settings };
  },
};
