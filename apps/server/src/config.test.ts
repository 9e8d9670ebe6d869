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
  ['TRANSFORM_CONCURRENCY', '0'],
  ['DATABASE_URL', 'mysql://db.example.com/stowage'],
  ['S3_BUCKET', 's3://files'],
  ['S3_ENDPOINT', 'https://s3.example.com'],
  ['DELIVERY_ONLY', 'true'],
  ['SMTP_URL', 'http://mail.example.com'],
])('refuses a bad %s in one line that names it', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must [^\n]+$`));
});

test('lets 127.0.0.1 stand for localhost, and for no other host', () => {
  const started = { port: 8080, cdnPort: 8081, secret: 's' };
  const origins = (env) => new Set(completeSettings(readSettings(env), started).consoleOrigins);
  expect(origins({})).toEqual(new Set(['http://localhost:8080', 'http://127.0.0.1:8080']));
  expect(origins({ PUBLIC_URL: 'https://localhost.example.com/' })).toEqual(
    new Set(['https://localhost.example.com']),
  );
});
