import { Kysely, sql } from 'kysely';
import { StartupError } from '../../base/errors';
import { reasonOf } from '../../base/reason';
import type { Engine } from '../engine';
import type { Db } from '../tables';
import { postgresDialect } from './dialect';
import { joinPeers } from './peers';
import { Pools } from './pools';

const OLDEST_VERSION = 14;

/** One database holds both sets of tables. */
export async function connectToPostgres(url: string, poolSize: number): Promise<Engine> {
  const pools = new Pools(url, poolSize);
  const dialect = postgresDialect(pools);
  const db: Db = new Kysely({ dialect });
  try {
    await requireSuitable(db);
  } catch (error) {
    await pools.close();
    throw new StartupError(`The database at DATABASE_URL cannot be used: ${explain(error)}`);
  }
  const label = 'at DATABASE_URL';
  return {
    db,
    traffic: new Kysely({ dialect }),
    labels: { db: label, traffic: label },
    poolUsage: () => pools.usage(),
    joinPeers: (deps) => joinPeers(url, pools, deps),
  };
}

async function requireSuitable(db: Db): Promise<void> {
  const { version, encoding } = await db
    .selectNoFrom([
      sql<number>`current_setting('server_version_num')::integer / 10000`.as('version'),
      sql<string>`current_setting('server_encoding')`.as('encoding'),
    ])
    .executeTakeFirstOrThrow();
  if (version < OLDEST_VERSION) {
    throw new Error(`it runs PostgreSQL ${version}, and Stowage needs ${OLDEST_VERSION} or later.`);
  }
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and Stowage needs UTF8.`);
}

/** To libpq, `sslmode=require` accepts any certificate. This driver checks it. */
function explain(error: unknown): string {
  const reason = reasonOf(error);
  if (!/certificate|altnames/i.test(reason)) return reason;
  return `${reason}. Add sslrootcert=<the file of its authority> to the address, or use sslmode=no-verify to encrypt without checking.`;
}
