import { describe, expect, test } from 'vitest';
import { serverForTests } from '../../../../testing/server';
import { consolePolicy } from './security-headers';

const server = serverForTests();

test.each(['/v1/config', '/v1/auth/me', '/v1/%zz', '/healthz', '/no/such/page'])(
  '%s can be neither framed nor taken for a page',
  async (path) => {
    const { headers } = await fetch(server.url + path);
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'strict-origin',
    });
    expect(headers.has('strict-transport-security')).toBe(false);
  },
);

describe('under https', () => {
  const secure = serverForTests({ PUBLIC_URL: 'https://files.example.com' });

  test('browsers are told to stay on https, for this host alone', async () => {
    const { headers } = await fetch(`${secure.url}/v1/config`);
    expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
  });
});

test.each([
  ['https://cdn.example.com', 'media-src https://cdn.example.com;'],
  ['http://[::1]:8081', 'media-src http:;'],
])("the console's policy lets media load from %s", (cdnUrl, directive) => {
  expect(consolePolicy({ cdnUrl }, '')).toContain(directive);
});
