import { randomBytes } from 'node:crypto';
import { unwrap } from '@stowage/api-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createInstallation } from '../../../../../testing/installation';
import { openUpload } from '../../../../../testing/open-upload';
import { workspaceOwner } from '../../../../../testing/people';

async function setUp() {
  const server = await createInstallation({ LOG_LEVEL: 'info' });
  onTestFinished(server.remove);
  await server.start();
  const owner = await workspaceOwner(server);

  /** Resolves once the server has the request in hand. */
  async function beginUpload(name, start) {
    const token = await owner.mintToken();
    const { output } = server.server;
    const { length } = output.stdout;
    const upload = openUpload(server, token, name, start);
    await vi.waitUntil(() => output.stdout.includes('/storage/upload', length), 20_000);
    return upload;
  }
  return { server, beginUpload, ...owner };
}

test('SIGTERM finishes the requests under way, takes no more, and flushes both logs', async () => {
  const { server, client, files, upload, beginUpload } = await setUp();
  // Larger than the sockets' buffers, so that it is still being sent.
  const bytes = randomBytes(24 * 1024 * 1024);
  const download = await fetch((await upload('/large.bin', bytes)).url);
  const late = await beginUpload('late.txt', 'before, ');

  const ended = server.signal('SIGTERM');
  await vi.waitFor(() => expect(fetch(`${server.url}/healthz`)).rejects.toThrow(), 5000);
  expect((await late.finish('and after')).status).toBe(200);
  expect(bytes.equals(Buffer.from(await download.arrayBuffer()))).toBe(true);

  const { status, stdout } = await ended;
  expect(status).toBe(0);
  const lines = stdout.split('\n').filter((line) => line.startsWith('{'));
  const entries = lines.map((line) => JSON.parse(line));
  const { reqId } = entries.findLast(({ req }) => req?.route === '/v1/cdn/storage/upload');
  expect(entries.findLast((entry) => entry.reqId === reqId).res).toEqual({ statusCode: 200 });

  await server.start();
  const range = { from: new Date(0), to: new Date() };
  const rows = await unwrap(client.traffic.rawLogs(range));
  expect(rows.map(({ kind, path }) => `${kind} ${path}`).sort()).toEqual([
    'file /large.bin',
    'upload /large.bin',
    'upload /late.txt',
  ]);
  const { url } = await unwrap(files.get({ path: '/late.txt' }));
  expect(await (await fetch(url)).text()).toBe('before, and after');
});

test('SIGTERM does not wait for ever for an upload that has stalled', async () => {
  const { server, contents, beginUpload } = await setUp();
  const stalled = await beginUpload('stalled.txt', 'half');

  expect((await server.signal('SIGTERM')).status).toBe(0);
  expect(await stalled.reply).toHaveProperty('error');
  await server.start();
  expect(await contents()).toEqual([]);
});
