import { hostname } from 'node:os';
import type { Config } from '../../base/config';
import { StartupError } from '../../base/errors';
import { sign } from '../../base/secrets';
import { type Client, LOCKS } from './client';

// Each server holds a shared advisory lock on a fingerprint of each setting that all must agree on.
// The locks end with its connection, so a setting can be changed once every server has stopped.

function agreementsOf({ secret, s3, dataDir }: Config) {
  const fingerprint = (value: string) =>
    Buffer.from(sign(value, 'fingerprint'), 'base64url').readUInt32BE() >>> 1;
  return [
    {
      keys: [LOCKS.SECRET, fingerprint(secret)],
      advice:
        "has a different SECRET, so each would refuse the other's tokens and URLs. Set SECRET to the same value on all of them.",
    },
    {
      keys: [LOCKS.S3_BUCKET, fingerprint(s3?.bucket ?? `${hostname()} ${dataDir}`)],
      advice: 'keeps its files elsewhere. Set S3_BUCKET to the same bucket on all of them.',
    },
  ];
}

export async function declareSettings(client: Client, config: Config): Promise<void> {
  for (const { keys } of agreementsOf(config)) {
    await client.query('select pg_advisory_lock_shared($1, $2)', keys);
  }
}

/** Call it after `declareSettings`, so that of two servers that start at once, one sees the other. */
export async function requireAgreement(client: Client, config: Config): Promise<void> {
  for (const { keys, advice } of agreementsOf(config)) {
    const { rowCount } = await client.query(
      `select from pg_locks join pg_database on pg_database.oid = pg_locks.database
       where datname = current_database() and locktype = 'advisory' and classid = $1 and objid <> $2`,
      keys,
    );
    if (rowCount) throw new StartupError(`Another server on this database ${advice}`);
  }
}
