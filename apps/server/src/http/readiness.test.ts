import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isAtScale } from '../../../../testing/back-ends';
import { serverForTests } from '../../../../testing/server';
import { startTestServer } from '../../../../testing/start-server';
import { get, ownerWith, statusAt } from '../delivery/testing/requests';

const server = serverForTests({ LOG_LEVEL: 'silent' });

const onBothPorts = ({ url, cdnUrl }) =>
  Promise.all(
    [url, cdnUrl].map(async (origin) => {
      const { status, text, headers } = await get(`${origin}/readyz?from=balancer`);
      return [status, JSON.parse(text), headers['cache-control']];
    }),
  );

const twice = (status, body) => Array(2).fill([status, body, 'no-store']);

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 100 });

const READY = twice(200, { status: 'ok', database: true, files: true });

test('is ready on both ports', async () => {
  await eventually(() => onBothPorts(server)).toEqual(READY);
});

test.skipIf(isAtScale)('is not ready while the files are gone, and mends by itself', async () => {
  const [blobs, away] = [join(server.dataDir, 'blobs'), join(server.dataDir, 'away')];
  await rename(blobs, away);
  await eventually(() => onBothPorts(server)).toEqual(
    twice(503, { status: 'unavailable', database: true, files: false }),
  );
  expect(await statusAt(`${server.url}/healthz`)).toBe(200);
  await rename(away, blobs);
  await eventually(() => onBothPorts(server)).toEqual(READY);
});

test('takes no path from a bound domain, nor from a workspace called readyz', async () => {
  const host = 'ready.example.com';
  const { upload } = await ownerWith(server, { boundDomain: host, path: 'readyz' });
  await upload('/readyz', 'mine');
  for (const origin of [server.url, server.cdnUrl]) {
    expect((await get(`${origin}/readyz`, { host })).text).toBe('mine');
  }
  expect((await get(`${server.cdnUrl}/readyz/readyz`)).text).toBe('mine');
  await eventually(() => onBothPorts(server)).toEqual(READY);
});

test('is not ready during SHUTDOWN_DELAY, but goes on serving', async () => {
  const leaving = await startTestServer({ SHUTDOWN_DELAY: '600' });
  const { url } = await (await ownerWith(leaving)).upload('/a.txt', 'still served');
  const timer = vi.spyOn(globalThis, 'setTimeout').mockReturnValueOnce(undefined);
  const stopped = leaving.stop();
  const [[endDelay, delay]] = timer.mock.calls;
  timer.mockRestore();
  onTestFinished(() => {
    endDelay();
    return stopped;
  });

  expect(delay).toBe(600_000);
  expect(await onBothPorts(leaving)).toEqual(twice(503, { status: 'stopping' }));
  expect((await get(url)).text).toBe('still served');
});
