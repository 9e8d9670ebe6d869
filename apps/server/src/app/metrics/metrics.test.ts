import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { isAtScale } from '../../../../../testing/back-ends';
import { photo } from '../../../../../testing/images';
import { serverForTests } from '../../../../../testing/server';
import { ALLOW_RECEIVERS } from '../../../../../testing/webhook-receiver';
import { HOUR, SECOND } from '../../base/clock';
import { get, ownerWith, statusAt } from '../../delivery/testing/requests';
import { deliverAll, subscribe } from '../../features/webhooks/testing/subscriber';
import { metricsUrlOf, scrape } from './testing/scrape';

const server = serverForTests({ METRICS_PORT: '0', ...ALLOW_RECEIVERS });

const eventually = () => expect.poll(() => scrape(server), { timeout: 30_000 });

test('its port serves /metrics and nothing else, and no other port serves that', async () => {
  const url = metricsUrlOf(server);
  expect(await get(url)).toMatchObject({
    status: 200,
    type: expect.stringMatching(/^text\/plain/),
  });
  expect((await get(url, {}, 'POST')).status).toBe(405);
  for (const path of ['/', '/readyz', '/v1/config']) {
    expect(await statusAt(new URL(path, url))).toBe(404);
  }
  expect(await statusAt(`${server.url}/metrics`)).toBe(404);
});

test("counts and times the API's requests by their pattern", async () => {
  const { http } = await ownerWith(server);
  for (const id of ['a', 'b']) await http(`GET /workspace/webhooks/${id}/deliveries`);
  await get(`${server.url}/v1/%zz`);
  const route = 'method=GET,route=/v1/workspace/webhooks/:id/deliveries';
  await eventually().toMatchObject({
    [`api_requests_total{${route},status=404}`]: 2,
    [`api_request_duration_seconds_count{${route}}`]: 2,
    'api_requests_total{method=GET,route=unmatched,status=400}': 1,
  });
});

test('counts deliveries, the caches and transforms', async () => {
  const { upload, save } = await ownerWith(server);
  const url = `${(await upload('/a.jpg', await photo())).latestUrl}?w=50`;
  const broken = `${(await upload('/b.jpg', (await photo()).subarray(0, 300))).latestUrl}?w=50`;
  for (let count = 0; count < 3; count++) await get(url);
  const { status } = await get(broken);
  await get(`${server.cdnUrl}/nobody/nothing`);
  expect((await scrape(server))['cache_bytes{cache=memory}']).toBeGreaterThan(0);
  await save({ devMode: true });
  await get(url);

  await eventually().toMatchObject({
    'delivery_requests_total{cache=MISS,status=200}': 1,
    'delivery_requests_total{cache=HIT,status=200}': 2,
    'delivery_requests_total{cache=BYPASS,status=200}': 1,
    'delivery_requests_total{cache=BYPASS,status=404}': 1,
    [`delivery_requests_total{cache=BYPASS,status=${status}}`]: 1,
    delivery_request_duration_seconds_count: 6,
    'transforms_total{queue=images,outcome=made}': 1,
    'transforms_total{queue=images,outcome=reused}': 1,
    'transforms_total{queue=images,outcome=failed}': 1,
    'transform_duration_seconds_count{queue=images}': 1,
    'transforms_running{queue=images}': 0,
    'cache_bytes{cache=disk}': 4096,
  });
});

test('counts webhooks, their attempts and what they have yet to send', async () => {
  const owner = await ownerWith(server);
  await subscribe(owner);
  (await subscribe(owner)).receiver.answerWith(410);
  await owner.upload('/a.txt');
  await deliverAll(server);
  expect(await scrape(server)).toMatchObject({
    'webhook_attempts_total{outcome=delivered}': 1,
    'webhook_attempts_total{outcome=retrying}': 1,
    'webhook_attempts_total{outcome=failed}': 0,
    'webhooks{state=active}': 1,
    'webhooks{state=gone}': 1,
    'webhook_deliveries_pending{state=active}': 0,
    'webhook_deliveries_pending{state=gone}': 1,
  });
});

test('counts jobs, and gives the age of the oldest that is due', async () => {
  const { db, jobs, clock } = server.deps;
  await jobs.stop();
  const [kind, now] = ['erase', clock.now()];
  await db
    .insertInto('jobs')
    .values([
      { id: 'a', kind, runAt: now - HOUR, claim: null, failures: 0 },
      { id: 'b', kind, runAt: now - SECOND, claim: 'lapsed', failures: 0 },
      { id: 'c', kind, runAt: now + HOUR, claim: 'held', failures: 0 },
      { id: 'd', kind, runAt: now + HOUR, claim: null, failures: 3 },
    ])
    .execute();
  const metrics = await scrape(server);
  expect(metrics).toMatchObject({
    'jobs{kind=erase,state=due}': 2,
    'jobs{kind=erase,state=running}': 1,
    'jobs{kind=erase,state=scheduled}': 1,
    'jobs_failing{kind=erase}': 1,
    'oldest_job_age_seconds{kind=send-mail}': 0,
  });
  expect(metrics['oldest_job_age_seconds{kind=erase}']).toBeGreaterThanOrEqual(3600);
});

test("shows the database's pool, the disk and the event loop", async () => {
  await server.deps.db.transaction().execute(async () => {
    expect((await scrape(server))['database_pool_busy{pool=writing}']).toBeGreaterThanOrEqual(1);
  });
  await eventually().toMatchObject({
    'database_pool_busy{pool=writing}': 0,
    'database_pool_limit{pool=reading}': isAtScale ? 8 : 3,
    'store_up{store=database}': 1,
    'store_up{store=files}': 1,
  });

  const before = await scrape(server);
  expect(before['disk_free_bytes{disk=data}']).toBeGreaterThan(0);
  expect(before['disk_free_bytes{disk=data}']).toBeLessThan(before['disk_size_bytes{disk=data}']);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  const delay = async () => (await scrape(server)).event_loop_delay_seconds_sum;
  await expect
    .poll(delay, { timeout: 30_000 })
    .toBeGreaterThan(before.event_loop_delay_seconds_sum + 0.25);
});

test('no label holds a path, a name or an id', async () => {
  const { upload, workspace, http } = await ownerWith(server, { boundDomain: 'telltale.example' });
  const { url } = await upload('/telltale/telltale.txt');
  await get(url);
  await get(`${server.url}/telltale/telltale.txt`, { host: 'telltale.example' });
  for (const path of ['/telltale', '/app/telltale', '/static/telltale', '/s/telltale']) {
    await get(server.url + path);
  }
  await http('GET /telltale');
  await http('GET /cdn/storage/list?path=/telltale');
  const { text } = await get(metricsUrlOf(server));
  expect(text).not.toMatch(new RegExp(`telltale|${workspace.path}|[\\da-f]{8}-|${server.dataDir}`));
});

test('the docs list every metric, and the alerts use no other', async () => {
  const namesIn = (text) => [...new Set(text.match(/\bstowage_\w+/g))].sort();
  const read = (path) => readFile(new URL(`../../../../../${path}`, import.meta.url), 'utf8');
  const served = namesIn((await get(metricsUrlOf(server))).text.match(/^# TYPE .+/gm).join());
  const table = (await read('docs/monitoring.md')).match(/^\| `stowage_.+/gm).join();
  expect(namesIn(table)).toEqual(served);
  const alerts = (await read('deploy/alerts.yml')).replace(/_(bucket|sum|count)\b/g, '');
  expect(served).toEqual(expect.arrayContaining(namesIn(alerts)));
});
