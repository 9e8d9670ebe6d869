import { Resolver } from 'node:dns';
import { resolve } from 'node:path';
import { z } from 'zod';
import { parseRange } from './address-ranges';
import { StartupError } from './errors';
import { isLoopback } from './loopback';
import type { Keyring } from './secrets';

const UNITS = ['', 'k', 'm', 'g', 't'];
const SIZE = /^(\d+(?:\.\d+)?)\s*(?:([kmgt])i?)?b?$/i;

export const size = z
  .string()
  .regex(SIZE, 'must be a size such as 1048576 or 10GB')
  .transform((text) => {
    const [, amount, unit = ''] = SIZE.exec(text) ?? [];
    return Math.floor(Number(amount) * 1024 ** UNITS.indexOf(unit.toLowerCase()));
  })
  .refine(Number.isSafeInteger, 'is too large');

export const count = z.string().regex(/^\d+$/, 'must be a whole number').transform(Number);

const countFromOneTo = (max: number) =>
  count.refine((value) => value >= 1 && value <= max, `must be from 1 to ${max}`);

const port = count.refine((value) => value <= 65535, 'must be a port from 0 to 65535');

const flag = z.stringbool('must be "true" or "false"');

const secret = z.string().min(16, 'must have at least 16 characters');

const origin = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://files.example.com' })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`, 'must be an origin, without a path')
  .transform((url) => url.origin);

const issuer = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://id.example.com' })
  .transform((text) => new URL(text))
  .refine(
    (url) => url.protocol === 'https:' || isLoopback(url.hostname),
    'must start with https://',
  )
  .transform((url) => url.href.replace(/\/\.well-known\/openid-configuration$/, ''));

const Range = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const ranges = z
  .string()
  .transform((text) => text.split(/[\s,]+/).filter(Boolean))
  .refine(
    (list) => list.every((text) => Range.safeParse(text).success),
    'must be addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8, and no names',
  )
  .transform((list) => list.map(parseRange));

/** An address that may hold a password. */
function serviceUrl(protocol: RegExp, error: string) {
  const cure =
    'must have each / ? # in its password written as %2F %3F %23, or they end the host name';
  return (
    z
      .string()
      // As libpq reads it, an address needs no host when `?host=` names a socket.
      .transform((text) =>
        text.replace(/^(postgres\w*:\/\/[^/]*@)(?=\/[^@]*[?&]host=)/, '$1localhost'),
      )
      .refine((text) => !hasRawPassword(text), cure)
      .pipe(z.url({ protocol, error }))
  );
}

/** Whether the `@` that ends a password stands after a character that ends an address's host. */
function hasRawPassword(text: string): boolean {
  if (!/^\w+:\/\/[^/?#:]*:[^/?#@]*[/?#].*@/.test(text)) return false;
  // It may be a port, with an `@` in a parameter's value.
  return !URL.canParse(text) || ![...new URL(text).searchParams.values()].join().includes('@');
}

/** Docker's `--env-file` keeps the quotes that a shell removes. */
function unquoted(name: string, text = ''): string | undefined {
  // Whatever these were given is what existing data was made with.
  const isLiteral = ['SECRET', 'SECRET_FALLBACK', 'DATA_DIR'].includes(name);
  return (isLiteral ? text.trim() : text.trim().replace(/^(["'])(.*)\1$/, '$2')) || undefined;
}

function areDnsServers(addresses: string[]): boolean {
  try {
    new Resolver().setServers(addresses);
    return true;
  } catch {
    return false;
  }
}

const Environment = z
  .object({
    HOST: z.string().default('127.0.0.1'),
    PORT: port.default(8080),
    CDN_PORT: port.default(8081),
    METRICS_PORT: port.optional(),
    SHUTDOWN_DELAY: count.refine((value) => value <= 600, 'must be at most 600').default(0),
    PUBLIC_URL: origin.optional(),
    CDN_URL: origin.optional(),
    DATA_DIR: z.string().default('data'),
    DATABASE_URL: serviceUrl(
      /^postgres(ql)?$/,
      'must be an address that starts with postgres://',
    ).optional(),
    DATABASE_POOL: countFromOneTo(256).default(8),
    S3_BUCKET: z
      .string()
      .regex(/^[\w.-]+$/, "must be a bucket's name alone")
      .optional(),
    S3_ENDPOINT: z
      .url({ protocol: /^https?$/, error: 'must be an address such as https://s3.example.com' })
      .optional(),
    AWS_REGION: z.string().optional(),
    AWS_ACCESS_KEY_ID: z.string().optional(),
    AWS_SECRET_ACCESS_KEY: z.string().optional(),
    AWS_SESSION_TOKEN: z.string().optional(),
    DELIVERY_ONLY: flag.default(false),
    SECRET: secret.optional(),
    SECRET_FALLBACK: secret.optional(),
    SMTP_URL: serviceUrl(/^smtps?$/, 'must start with smtp:// or smtps://').optional(),
    MAIL_FROM: z.string().default('Stowage <stowage@localhost>'),
    REGISTRATION: z.enum(['open', 'invite'], 'must be "open" or "invite"').optional(),
    PASSWORD_SIGN_IN: flag.default(true),
    OIDC_ISSUER: issuer.optional(),
    OIDC_CLIENT_ID: z.string().optional(),
    OIDC_CLIENT_SECRET: z.string().optional(),
    OIDC_LABEL: z.string().default('single sign-on'),
    DOMAIN_PROOF: flag.optional(),
    DNS_SERVERS: z
      .string()
      .transform((text) => text.split(/[\s,]+/))
      .refine(areDnsServers, 'must be addresses such as 192.0.2.53 or 192.0.2.53:5353')
      .optional(),
    WEBHOOK_ALLOW: ranges.default([]),
    TRUST_PROXY: flag.default(false),
    RATE_LIMIT: count.default(30_000),
    MAX_WORKSPACES: count.default(5),
    MAX_STORAGE: size.prefault('10GB'),
    MAX_MEMORY: size.prefault('128MB'),
    MAX_FILE_SIZE: size.prefault('5GB'),
    CACHE_MEMORY: size.prefault('512MB'),
    CACHE_DISK: size.prefault('2GB'),
    TRANSFORM_CONCURRENCY: countFromOneTo(256).default(2),
    TRANSFORM_QUEUE: count.default(512),
    TRANSFORM_TIMEOUT: countFromOneTo(3600).default(30),
    CHANGES_DAYS: count.default(30),
    TRAFFIC_DAYS: count.default(30),
    TRAFFIC_ROWS: count.default(10_000_000),
    LOG_LEVEL: z
      .enum(
        ['debug', 'info', 'warn', 'error', 'silent'],
        'must be debug, info, warn, error or silent',
      )
      .default('warn'),
  })
  .refine((env) => env.S3_BUCKET || !env.S3_ENDPOINT, {
    path: ['S3_ENDPOINT'],
    error: 'must come with S3_BUCKET',
  })
  .refine((env) => !env.OIDC_ISSUER === !env.OIDC_CLIENT_ID, {
    path: ['OIDC_ISSUER'],
    error: 'must come with OIDC_CLIENT_ID, and that with it',
  })
  .refine((env) => env.PASSWORD_SIGN_IN || env.OIDC_ISSUER, {
    path: ['PASSWORD_SIGN_IN'],
    error: 'must be true without OIDC_ISSUER, or nobody could sign in',
  })
  .refine((env) => env.DATABASE_URL || !env.DELIVERY_ONLY, {
    path: ['DELIVERY_ONLY'],
    error: 'must come with DATABASE_URL, through which the server hears of changes',
  });

/** What the operator asked for. */
export type Settings = ReturnType<typeof readSettings>;

/** The settings, completed with what is known only once the server has started. */
export type Config = ReturnType<typeof completeSettings>;

export type S3Settings = NonNullable<Settings['s3']>;

export type OidcSettings = NonNullable<Settings['oidc']>;

export function readSettings(environment: NodeJS.ProcessEnv) {
  const given = Object.entries(environment).map(([name, text]) => [name, unquoted(name, text)]);
  const { data: env, error } = Environment.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`);
    throw new StartupError(problems.join(' '));
  }
  // Strangers can reach any other server, so its defaults are the wary ones.
  const isLocal = !env.PUBLIC_URL || isLoopback(new URL(env.PUBLIC_URL).hostname);
  return {
    host: env.HOST,
    port: env.PORT,
    cdnPort: env.CDN_PORT,
    metricsPort: env.METRICS_PORT,
    shutdownDelay: env.SHUTDOWN_DELAY,
    publicUrl: env.PUBLIC_URL,
    cdnUrl: env.CDN_URL,
    dataDir: resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    databasePool: env.DATABASE_POOL,
    s3: s3Of(env),
    deliveryOnly: env.DELIVERY_ONLY,
    secret: env.SECRET,
    secretFallback: env.SECRET_FALLBACK,
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM,
    registration: env.REGISTRATION ?? (isLocal ? 'open' : 'invite'),
    passwordSignIn: env.PASSWORD_SIGN_IN,
    oidc: oidcOf(env),
    domainProof: env.DOMAIN_PROOF ?? !isLocal,
    dnsServers: env.DNS_SERVERS,
    webhookAllow: env.WEBHOOK_ALLOW,
    trustProxy: env.TRUST_PROXY,
    requestsPerMinute: env.RATE_LIMIT,
    maxWorkspaces: env.MAX_WORKSPACES,
    maxStorage: env.MAX_STORAGE,
    maxMemory: env.MAX_MEMORY,
    maxFileSize: env.MAX_FILE_SIZE,
    cacheMemory: env.CACHE_MEMORY,
    cacheDisk: env.CACHE_DISK,
    transformConcurrency: env.TRANSFORM_CONCURRENCY,
    transformQueue: env.TRANSFORM_QUEUE,
    transformTimeout: env.TRANSFORM_TIMEOUT,
    changesDays: env.CHANGES_DAYS,
    trafficDays: env.TRAFFIC_DAYS,
    trafficRows: env.TRAFFIC_ROWS,
    logLevel: env.LOG_LEVEL,
  };
}

function oidcOf(env: z.infer<typeof Environment>) {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId } = env;
  if (!issuer || !clientId) return undefined;
  return { issuer, clientId, clientSecret: env.OIDC_CLIENT_SECRET, label: env.OIDC_LABEL };
}

/** What is left undefined, the AWS SDK finds in its usual places, such as a profile or a role. */
function s3Of(env: z.infer<typeof Environment>) {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!env.S3_BUCKET) return undefined;
  return {
    bucket: env.S3_BUCKET,
    endpoint: env.S3_ENDPOINT,
    // A signature needs a region, even for a store that has none.
    region: env.AWS_REGION ?? (env.S3_ENDPOINT && 'us-east-1'),
    credentials:
      accessKeyId && secretAccessKey
        ? { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN }
        : undefined,
  };
}

export function completeSettings(
  settings: Settings,
  started: { port: number; cdnPort: number; metricsPort?: number; secret: string },
) {
  const publicUrl = settings.publicUrl ?? `http://localhost:${started.port}`;
  const { secretFallback } = settings;
  const secrets: Keyring = secretFallback ? [started.secret, secretFallback] : [started.secret];
  return {
    ...settings,
    ...started,
    /** Those to accept. `secret` is the first, and alone signs. */
    secrets,
    publicUrl,
    cdnUrl: settings.cdnUrl ?? `http://localhost:${started.cdnPort}`,
    /** The pages whose requests may use the session cookie. */
    consoleOrigins: [publicUrl, publicUrl.replace(/\/\/localhost(?=:|$)/, '//127.0.0.1')].map(
      (url) => new URL(url).origin,
    ),
  };
}
