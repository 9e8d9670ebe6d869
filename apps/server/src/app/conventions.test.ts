import { describe, expect, test } from 'vitest';
import { httpCaller, PASSWORD, visitor, workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';

const server = serverForTests();
const ELSEWHERE = 'https://partner.example';

test.each(['/auth/me', '/config', '/no/such/route'])(
  '%s sets a readable XSRF-TOKEN, once',
  async (path) => {
    const { http } = visitor(server);
    const [cookie] = (await http(`GET ${path}`)).headers.getSetCookie();
    expect(cookie).toMatch(/^XSRF-TOKEN=/);
    expect(cookie).not.toContain('HttpOnly');
    expect((await http(`GET ${path}`)).headers.getSetCookie()).toEqual([]);
  },
);

test.each([
  ['POST /cdn/storage/createfile', { path: '/a.txt' }],
  ['GET /auth/logout'],
  ['GET /auth/verify'],
])('%s under a cookie needs the anti-forgery header', async (route, body) => {
  const owner = await workspaceOwner(server);
  for (const echoed of ['', 'wrong']) {
    expect((await owner.http(route, body, { 'x-xsrf-token': echoed })).status).toBe(403);
  }
  expect(await owner.contents()).toEqual([]);
});

test("a cookie counts from the console's origin, and from no other", async () => {
  const { http, email } = await workspaceOwner(server);
  const from = (origin) => http('GET /auth/me', undefined, { origin });
  expect((await from(server.url)).status).toBe(200);
  expect((await from(server.url.replace('localhost', '127.0.0.1'))).status).toBe(200);
  for (const origin of [ELSEWHERE, server.cdnUrl, 'null']) {
    const reply = await from(origin);
    expect(reply.status).toBe(401);
    expect(reply.headers.get('access-control-allow-origin')).toBeNull();
  }
  expect(
    (await http('POST /auth/login', { email, password: PASSWORD }, { origin: ELSEWHERE })).status,
  ).toBe(401);
});

test('any site may call with a token, without credentials, and can read a refusal', async () => {
  const token = await (await workspaceOwner(server)).mintToken();
  const http = httpCaller(server);
  const preflight = await http('OPTIONS /cdn/storage/list', undefined, {
    origin: ELSEWHERE,
    'access-control-request-method': 'GET',
    'access-control-request-headers': 'authorization',
  });
  expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization');

  const call = (bearer) =>
    http('GET /cdn/storage/list', undefined, {
      origin: ELSEWHERE,
      authorization: `Bearer ${bearer}`,
    });
  const replies = [preflight, await call(token), await call('nonsense')];
  expect(replies.map(({ status }) => status)).toEqual([204, 200, 401]);
  for (const { headers } of replies) {
    expect(headers.get('access-control-allow-origin')).toBe('*');
    expect(headers.get('access-control-allow-credentials')).toBeNull();
  }
});

test('every route answers a malformed body with a 4xx that has a code and a message', async () => {
  const { http } = await workspaceOwner(server);
  const { paths } = (await http('GET /openapi.json')).body;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, operation]) => operation.requestBody)
      .map(([method]) => `${method.toUpperCase()} ${path.slice('/v1'.length)}`),
  );
  expect(routes.length).toBeGreaterThan(20);
  for (const route of routes) {
    for (const body of ['{"broken', '[]', 'null', '{"uuid":7,"path":[],"name":{},"id":{}}', '']) {
      const reply = await http(route, body, { 'content-type': 'application/json' });
      expect(String(reply.status), `${route} ${body}`).toMatch(/^4/);
      const { field, ...error } = reply.body;
      expect(Object.keys(error)).toEqual(['code', 'message']);
    }
  }
});

test('every operation has a name of its own, a described tag, a summary and a description', async () => {
  const { paths, tags } = (await visitor(server).http('GET /openapi.json')).body;
  const operations = Object.values(paths).flatMap(Object.values);
  const topics = tags.filter(({ description }) => description).map(({ name }) => name);
  for (const operation of operations) {
    expect(operation, operation.summary).toMatchObject({
      operationId: expect.stringMatching(/^[a-z][A-Za-z]+$/),
      tags: [expect.toBeOneOf(topics)],
      summary: expect.any(String),
      description: expect.any(String),
    });
  }
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

describe('under https', () => {
  const secure = serverForTests({ PUBLIC_URL: 'https://files.example.com' });

  test('cookies are Secure', async () => {
    const account = { name: 'Ada', email: 'ada@example.com', password: PASSWORD };
    const { headers } = await visitor(secure).http('POST /auth/register', account);
    expect(headers.getSetCookie().map((cookie) => cookie.includes('Secure'))).toEqual([true, true]);
  });
});
