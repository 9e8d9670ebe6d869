import { hostname } from 'node:os';
import type { Config } from '../../base/config';
import { StartupError } from '../../base/errors';
import { sign } from '../../base/secrets';
import { type Client, LOCKS } from './client';

// Each server holds a shared advisory lock on a fingerprint of each setting that all must agree on.
// The locks end with its connection, so a setting can be changed once every server has stopped.

const SETTINGS = ['SECRET', 'SECRET_FALLBACK', 'S3_BUCKET'] as const;

type Fingerprints = Record<(typeof SETTINGS)[number], number>;

function fingerprintsOf({ secret, secretFallback, s3, dataDir }: Config): Fingerprints {
  const fingerprint = (value: string) =>
    Buffer.from(sign(value, 'fingerprint'), 'base64url').readUInt32BE() >>> 1;
  return {
    SECRET: fingerprint(secret),
    SECRET_FALLBACK: fingerprint(secretFallback ?? secret),
    S3_BUCKET: fingerprint(s3?.bucket ?? `${hostname()} ${dataDir}`),
  };
}

export async function declareSettings(client: Client, config: Config): Promise<void> {
  const own = fingerprintsOf(config);
  // S3_BUCKET comes last, and marks the list as whole.
  await client.query(
    'select pg_advisory_lock_shared(lock, value) from unnest($1::int[], $2::int[]) as t(lock, value)',
    [SETTINGS.map((name) => LOCKS[name]), SETTINGS.map((name) => own[name])],
  );
}

/** Call it after `declareSettings`, so that of two servers that start at once, one sees the other. */
export async function requireAgreement(client: Client, config: Config): Promise<void> {
  const own = fingerprintsOf(config);
  const columns = SETTINGS.map(
    (name) => `max(objid::int) filter (where classid = ${LOCKS[name]}) as "${name}"`,
  );
  const { rows } = await client.query<Fingerprints>(
    `select ${columns.join()} from pg_locks join pg_database on pg_database.oid = pg_locks.database
     where datname = current_database() and locktype = 'advisory'
     group by pid having bool_or(classid = ${LOCKS.S3_BUCKET})`,
  );
  const refuse = (advice: string) => new StartupError(`Another server on this database ${advice}`);
  if (!rows.every((other) => acceptsSecretOf(own, other) && acceptsSecretOf(other, own))) {
    throw refuse(
      "has a different SECRET, so one would refuse the other's tokens and URLs. Set SECRET to the same value on all of them or, while replacing it, give each the other's as SECRET_FALLBACK.",
    );
  }
  if (rows.some((other) => other.S3_BUCKET !== own.S3_BUCKET)) {
    throw refuse('keeps its files elsewhere. Set S3_BUCKET to the same bucket on all of them.');
  }
}

function acceptsSecretOf(server: Fingerprints, other: Fingerprints): boolean {
  return [server.SECRET, server.SECRET_FALLBACK].includes(other.SECRET);
}
