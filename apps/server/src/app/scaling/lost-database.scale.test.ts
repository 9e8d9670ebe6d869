import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { administer } from '../../../../../testing/back-ends';
import { HOUR, SECOND } from '../../base/clock';
import { get, ownerWith, statusAt } from '../../delivery/testing/requests';
import { scrape } from '../metrics/testing/scrape';
import { createFleet, on } from './testing/fleet';
import { startRelay } from './testing/relay';
import { tusWith } from './testing/tus-by-hand';

const UNAVAILABLE = {
  code: 'unavailable',
  message: 'The server cannot reach its database. Try again shortly.',
};

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 100 });

/** A server that reaches the database through a relay, and has cached a file. */
async function setUp() {
  const fleet = await createFleet();
  const relay = await startRelay(fleet.env.DATABASE_URL);
  onTestFinished(() => fleet.remove().finally(relay.close));
  const server = await fleet.add({
    DATABASE_URL: relay.url,
    LOG_LEVEL: 'silent',
    METRICS_PORT: '0',
  });
  const owner = await ownerWith(server);
  const { latestUrl: url } = await owner.upload('/a.txt', 'kept');
  await get(url);
  return { fleet, relay, server, url, ...owner };
}

test('a lost database is a 503, costs no file and no count, and mends by itself', async () => {
  const { relay, server, url, files, client, contents, upload } = await setUp();
  relay.cut();
  const saved = await files.saveAsNew({ path: '/b.txt', content: 'x' });
  expect(saved).toMatchObject({ status: 503, error: UNAVAILABLE });
  let served = 1;
  const refusal = await vi.waitUntil(async () => {
    const reply = await get(url);
    if (reply.status === 200) served++;
    return reply.status !== 200 && reply;
  }, 30_000);
  expect(refusal).toMatchObject({ status: 503, headers: { 'retry-after': '2' } });
  expect(JSON.parse(refusal.text)).toEqual(UNAVAILABLE);
  expect(await statusAt(`${server.cdnUrl}/healthz`, { host: '192.0.2.1' })).toBe(200);
  await eventually(() => statusAt(`${server.cdnUrl}/readyz`)).toBe(503);
  expect(await scrape(server)).toMatchObject({ 'store_up{store=database}': 0 });
  // Long enough for a write of the traffic to fail.
  await sleep(1.5 * SECOND);

  relay.mend();
  await eventually(() => statusAt(`${server.cdnUrl}/readyz`)).toBe(200);
  await upload('/c.txt');
  expect(await contents()).toEqual(['/a.txt@1', '/c.txt@1']);
  const range = { from: new Date(Date.now() - HOUR), to: new Date(Date.now() + HOUR) };
  await eventually(
    async () => (await client.traffic.topFiles({ ...range, by: 'bytes' })).data,
  ).toEqual([{ path: '/a.txt', requests: served, bytes: 4 * served }]);
  expect(await get(url)).toMatchObject({ text: 'kept', cache: 'MISS' });
});

test('a server that hears nothing serves nothing stale, and gives up waiting', async () => {
  const { fleet, relay, server } = await setUp();
  const { upload, files } = await ownerWith(await fleet.add());
  const url = on(server, (await upload('/secret.txt')).latestUrl);
  await sleep(SECOND);
  expect(await statusAt(url)).toBe(200);

  relay.silence();
  await files.setAccess({ path: '/secret.txt', access: 'private' });
  await sleep(SECOND);
  expect(await statusAt(url)).toBe(503);

  relay.mend();
  await vi.waitUntil(server.deps.peers.isUpToDate, 30_000);
  expect(await statusAt(url)).toBe(403);
});

test('while only the listening connection is down, each request asks the database', async () => {
  const { fleet, server, url, workspace } = await setUp();
  const name = new URL(fleet.env.DATABASE_URL).pathname.slice(1);
  const { db, peers } = server.deps;
  await administer(`alter database "${name}" allow_connections false`);
  await administer(
    `select pg_terminate_backend(pid) from pg_locks join pg_database on pg_database.oid = database
     where datname = '${name}' and mode = 'ShareLock'`,
  );
  await vi.waitUntil(() => !peers.isUpToDate(), 30_000);

  // A change that no event tells of, as another server's would be.
  const setSecure = (secure) =>
    db.updateTable('workspaces').set({ secure }).where('id', '=', workspace.id).execute();
  expect(await statusAt(url)).toBe(200);
  await setSecure(1);
  expect(await statusAt(url)).toBe(403);

  await administer(`alter database "${name}" allow_connections true`);
  await vi.waitUntil(peers.isUpToDate, 30_000);
  expect(await statusAt(url)).toBe(403);
  await setSecure(0);
  await eventually(() => statusAt(url)).toBe(200);
});

test('a file whose commit went unanswered is whole', async () => {
  const { relay, files, url } = await setUp();
  relay.loseCommitAfter('insert into "versions"');
  expect((await files.saveAsNew({ path: '/a.txt', content: 'second' })).status).toBe(503);
  await eventually(async () => (await get(url)).text).toBe('second');
});

test('a resumable upload goes on from a part whose commit went unanswered', async () => {
  const { relay, server, mintToken, url } = await setUp();
  const tus = tusWith(await mintToken());
  const path = await tus.begin(server, 'a.txt', 6);
  relay.loseCommitAfter('insert into "uploadParts"');
  expect(await tus.patch(server, path, 0, 'sec')).toBe(503);
  expect(await tus.offset(server, path)).toBe(3);
  expect(await tus.patch(server, path, 3, 'ond')).toBe(204);
  expect((await get(url)).text).toBe('second');
});

test('traffic is counted once when the reply to its commit is lost', async () => {
  const { relay, server, url, client } = await setUp();
  const range = { from: new Date(Date.now() - HOUR), to: new Date(Date.now() + HOUR) };
  const requests = async () =>
    (await client.traffic.topFiles({ ...range, by: 'bytes' })).data[0]?.requests;
  await eventually(requests).toBe(1);

  const failures = vi.spyOn(server.deps.log, 'error');
  relay.loseCommitAfter('fileHours');
  await get(url);
  await eventually(() => failures.mock.calls.length).toBeGreaterThan(0);
  // Stopping writes all that waits.
  await server.restart();
  expect(await requests()).toBe(2);
});
