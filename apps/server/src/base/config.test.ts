import pg from 'pg';
import { expect, test } from 'vitest';
import { completeSettings, readSettings } from './config';

test('has a default for every setting, and treats an empty one as unset', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 8080,
    cdnPort: 8081,
    registration: 'open',
    trustProxy: false,
    maxWorkspaces: 5,
    maxStorage: 10 * 2 ** 30,
    maxMemory: 128 * 2 ** 20,
    maxFileSize: 5 * 2 ** 30,
  });
});

test('takes an issuer by its discovery document too, and over plain HTTP only on loopback', () => {
  const issuerOf = (OIDC_ISSUER) => readSettings({ OIDC_ISSUER, OIDC_CLIENT_ID: 'a' }).oidc.issuer;
  expect(issuerOf('https://id.example.com/a/.well-known/openid-configuration')).toBe(
    'https://id.example.com/a',
  );
  expect(() => issuerOf('http://id.example.com')).toThrow('OIDC_ISSUER must start with https://');
});

test.each([
  ['1000', 1000],
  ['10GB', 10 * 2 ** 30],
  ['1.5 MiB', 1.5 * 2 ** 20],
  ['64k', 65536],
])('reads the size %s', (text, bytes) => {
  expect(readSettings({ MAX_STORAGE: text }).maxStorage).toBe(bytes);
});

test.each([
  ['PORT', 'eighty'],
  ['CDN_PORT', '70000'],
  ['MAX_FILE_SIZE', 'lots'],
  ['PUBLIC_URL', 'files.example.com'],
  ['CDN_URL', 'https://example.com/cdn'],
  ['REGISTRATION', 'closed'],
  ['OIDC_ISSUER', 'https://id.example.com'],
  ['OIDC_ISSUER', 'id.example.com'],
  ['PASSWORD_SIGN_IN', 'false'],
  ['TRANSFORM_CONCURRENCY', '0'],
  ['DATABASE_URL', 'mysql://db.example.com/stowage'],
  ['S3_BUCKET', 's3://files'],
  ['S3_ENDPOINT', 'https://s3.example.com'],
  ['DELIVERY_ONLY', 'true'],
  ['SMTP_URL', 'http://mail.example.com'],
])('refuses a bad %s in one line that names it', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must [^\n]+$`));
});

test('takes a value without the quotes around it, but a secret as it is', () => {
  const settings = { MAIL_FROM: '"Files <files@example.com>"', SECRET: '"sixteen characters"' };
  expect(readSettings({ ...settings, PORT: "'80'" })).toMatchObject({
    mailFrom: 'Files <files@example.com>',
    secret: settings.SECRET,
    port: 80,
  });
  expect(readSettings({ MAIL_FROM: '"A, B" <a@b.example>' }).mailFrom).toBe('"A, B" <a@b.example>');
});

test.each([
  ['SMTP_URL', 'smtps://user:Ab/cd+Ef@mail.example.com'],
  ['SMTP_URL', 'smtps://me@example.com:Ab/cd+Ef@mail.example.com'],
  ['DATABASE_URL', 'postgres://user:12/cd@db.example.com/stowage'],
  ['DATABASE_URL', 'postgres://user:Ab#cd@db.example.com/stowage'],
])('says how to write the password in %s=%s', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(/in its password written as %2F/);
});

test.each([
  ['postgres://user:pw@/db?host=/run/postgresql', { host: '/run/postgresql', password: 'pw' }],
  ['postgres://user:Ab%2Fcd+Ef@db.example.com/db', { password: 'Ab/cd+Ef' }],
  ['postgres://db.example.com:5432/db?user=me@example.com', { user: 'me@example.com' }],
])('reads %s as libpq does', (DATABASE_URL, parts) => {
  const { databaseUrl } = readSettings({ DATABASE_URL });
  expect(new pg.Client(databaseUrl)).toMatchObject({ database: 'db', ...parts });
});

test('lets 127.0.0.1 stand for localhost, and for no other host', () => {
  const started = { port: 8080, cdnPort: 8081, secret: 's' };
  const origins = (env) => new Set(completeSettings(readSettings(env), started).consoleOrigins);
  expect(origins({})).toEqual(new Set(['http://localhost:8080', 'http://127.0.0.1:8080']));
  expect(origins({ PUBLIC_URL: 'https://localhost.example.com/' })).toEqual(
    new Set(['https://localhost.example.com']),
  );
});
