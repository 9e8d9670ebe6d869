import { expect, onTestFinished, test } from 'vitest';
import { startPgBouncer } from '../../../../../scripts/services/pgbouncer.mjs';
import { administer } from '../../../../../testing/back-ends';
import { workspaceOwner } from '../../../../../testing/people';
import { MAIN_FORMAT } from '../../db/open';
import { get } from '../../delivery/testing/requests';
import { createFleet, on, SECRET } from './testing/fleet';
import { startRelay } from './testing/relay';

async function setUp() {
  const fleet = await createFleet();
  onTestFinished(fleet.remove);
  return fleet;
}

test('servers that start at once on an empty database migrate it once', async () => {
  const { add, env } = await setUp();
  await Promise.all([add(), add(), add(), add()]);
  const rows = await administer('select name from migrations order by name', env.DATABASE_URL);
  expect(rows.map(({ name }) => name)).toEqual(Object.keys(MAIN_FORMAT.migrations));
});

test.each([
  [{ SECRET: 'not the same as the others' }, /has a different SECRET.*Set SECRET to the same/],
  [{ SECRET: '' }, /has a different SECRET/],
  [{ S3_BUCKET: '', S3_ENDPOINT: '' }, /keeps its files elsewhere\. Set S3_BUCKET/],
])('a server with %o may not join the others, but may follow them', async (settings, message) => {
  const { add } = await setUp();
  const first = await add();
  await expect(add(settings)).rejects.toThrow(message);
  await first.stop();
  expect((await get(`${(await add(settings)).url}/healthz`)).status).toBe(200);
});

test('SECRET is replaced one server at a time, while each accepts what the others sign', async () => {
  const { add } = await setUp();
  const next = 'the secret that comes next';
  const unprepared = await add();
  await add({ SECRET_FALLBACK: next });
  const replaced = { SECRET: next, SECRET_FALLBACK: SECRET };
  await expect(add(replaced)).rejects.toThrow(/SECRET_FALLBACK/);
  await unprepared.stop();
  expect((await get(`${(await add(replaced)).url}/healthz`)).status).toBe(200);
  await expect(add({ SECRET: next })).rejects.toThrow(/has a different SECRET/);
});

test('says in one line what is wrong with a database or a bucket', async () => {
  const { add, env } = await setUp();
  const dead = await startRelay(env.DATABASE_URL);
  dead.close();
  const database = (parts) => Object.assign(new URL(env.DATABASE_URL), parts).href;
  const name = new URL(env.DATABASE_URL).pathname.slice(1);
  await administer(`create database "${name}-latin" template template0 encoding 'LATIN1'`);

  for (const [settings, message] of [
    [{ DATABASE_URL: dead.url }, /DATABASE_URL cannot be used: connect ECONNREFUSED/],
    [{ DATABASE_URL: database({ password: 'wrong' }) }, /password authentication failed/],
    [{ DATABASE_URL: database({ pathname: 'missing' }) }, /database "missing" does not exist/],
    [{ DATABASE_URL: `${env.DATABASE_URL}-latin` }, /its encoding is LATIN1/],
    [{ S3_ENDPOINT: `http://${new URL(dead.url).host}` }, /S3_BUCKET.*ECONNREFUSED/],
    [{ S3_BUCKET: 'missing' }, /there is no such bucket/],
    [{ AWS_SECRET_ACCESS_KEY: 'wrong' }, /access is denied/],
  ]) {
    const error = await add(settings).catch((error) => error);
    expect(error.name).toBe('StartupError');
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('\n');
  }
});

test('works through a pooler in session mode, and refuses one in transaction mode', async () => {
  const { add, env } = await setUp();
  async function through(mode) {
    const pooler = await startPgBouncer(env.DATABASE_URL, mode);
    onTestFinished(pooler.stop);
    return add({ DATABASE_URL: pooler.url });
  }
  await expect(through('transaction')).rejects.toThrow(/transaction mode.*Connect directly/);

  const server = await through('session');
  const { url } = await (await workspaceOwner(server)).upload('/a.txt', 'pooled');
  expect((await get(url)).text).toBe('pooled');
  await server.stop();
});

test('a delivery-only server takes no API port, serves files and records them', async () => {
  const { add } = await setUp();
  const full = await add();
  const edge = await add({ DELIVERY_ONLY: 'true', PORT: String(full.deps.config.port) });
  const { upload, client } = await workspaceOwner(full);
  const file = await upload('/a.txt', 'hello');

  expect((await get(on(edge, file.latestUrl))).text).toBe('hello');
  expect((await get(`${edge.cdnUrl}/v1/config`)).status).toBe(404);
  const range = { from: new Date(Date.now() - 60_000), to: new Date(Date.now() + 60_000) };
  await expect
    .poll(async () => (await client.traffic.topFiles({ ...range, by: 'bytes' })).data, {
      timeout: 20_000,
    })
    .toEqual([{ path: '/a.txt', requests: 1, bytes: 5 }]);
});
