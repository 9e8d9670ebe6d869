// A trip is one message to a SQLite thread and its answer, or one pipeline of statements to
// PostgreSQL. Every one that a request makes is counted, from authentication to the commit.
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { unwrap } from '@stowage/api-client';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { isAtScale } from '../../../../../testing/back-ends';
import { httpCaller, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { PostgresRunner } from '../../db/postgres/runner';
import { SqliteThread } from '../../db/sqlite-thread';

const server = serverForTests();

/** Tells a request's trips from those of the jobs and the traffic recorder, which run beside it. */
const inRequest = new AsyncLocalStorage();
const enterRequest = ({ request }) => inRequest.enterWith(request.headers['idempotency-key']);
const trips = new Map();

beforeAll(() => {
  subscribe('http.server.request.start', enterRequest);
  const { prototype } = isAtScale ? PostgresRunner : SqliteThread;
  const { send } = prototype;
  vi.spyOn(prototype, 'send').mockImplementation(function (statements) {
    trips.get(inRequest.getStore())?.push(statements.map(({ sql }) => sql));
    return send.call(this, statements);
  });
});

afterAll(() => {
  unsubscribe('http.server.request.start', enterRequest);
  vi.restoreAllMocks();
});

async function tripsOfUpload(http, route, fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set('file', new Blob(['x'.repeat(4096)]), 'a.png');
  const key = randomUUID();
  trips.set(key, []);
  expect((await http(route, form, { 'idempotency-key': key })).status).toBe(200);
  return trips.get(key).length;
}

const withHeaders = (headers) => (route, body, more) =>
  httpCaller(server)(route, body, { ...headers, ...more });

const CALLERS = {
  cookie: { expected: 7, of: async ({ http }) => http },
  'API key': {
    expected: 6,
    async of({ client }) {
      const { secret } = await unwrap(client.apiKeys.create({ name: 'Backend' }));
      const http = withHeaders({ authorization: `Bearer ${secret}` });
      // A key's first use in a minute is noted, which takes a trip.
      await http('GET /actor');
      return http;
    },
  },
  token: {
    expected: 6,
    of: async ({ mintToken }) =>
      withHeaders({ authorization: `Bearer ${await mintToken({ root: '/c/1', quota: 1e6 })}` }),
  },
};

test.each(Object.entries(CALLERS))(
  '%s: an upload takes the same few trips at any depth',
  async (_, { expected, of }) => {
    const owner = await workspaceOwner(server);
    const http = await of(owner);
    const upload = (fields) => tripsOfUpload(http, 'POST /cdn/storage/upload', fields);

    for (const depth of [3, 40]) {
      const path = '/a'.repeat(depth);
      expect(await upload({ path }), 'with its folders').toBe(expected);
      expect(await upload({ path, filename: 'b.png' }), 'a new file').toBe(expected);
      expect(await upload({ path }), 'a new version').toBe(expected);
      const { uuid: parent } = (await http(`GET /cdn/storage/entry?path=${path}`)).body;
      expect(await upload({ parent }), 'by its parent').toBe(expected + 1);
    }
    await unwrap(owner.client.workspaces.saveSettings({ versions: false }));
    expect(await upload({ path: '/a/a/a' }), 'in place of a file').toBe(expected);
  },
);

test('so does one with an upload key', async () => {
  const { client, files } = await workspaceOwner(server);
  await unwrap(files.create({ path: '/a/b/c' }));
  const uploadKeys = [{ name: 'Form', path: '/a/b/c', allowed: null }];
  const [{ key }] = (await unwrap(client.workspaces.saveSettings({ uploadKeys }))).uploadKeys;
  const http = withHeaders({ 'x-upload-key': key });
  // The second finds its name taken, and looks for a free one.
  for (const expected of [7, 8]) {
    expect(await tripsOfUpload(http, 'POST /cdn/upload', {})).toBe(expected);
  }
});
