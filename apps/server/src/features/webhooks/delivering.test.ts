import { unwrap } from '@stowage/api-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fillFolder } from '../../../../../testing/fill-folder';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { workspaceOwner } from '../../../../../testing/people';
import { startTestServer } from '../../../../../testing/start-server';
import { ALLOW_RECEIVERS } from '../../../../../testing/webhook-receiver';
import { DAY, HOUR, MINUTE, SECOND } from '../../base/clock';
import { chunksOf } from '../../db/chunks';
import { MAX_PENDING } from './backlog';
import { MAX_HISTORY } from './deliver-job';
import { deliverAll, subscribe, verifyWhenSent } from './testing/subscriber';

/** A server for each test, since they move its clock. */
async function setUp(options?) {
  const server = await startTestServer(ALLOW_RECEIVERS);
  onTestFinished(server.stop);
  const owner = await workspaceOwner(server);
  const rows = () => server.deps.db.selectFrom('webhookDeliveries').select('state').execute();
  const { webhooks } = owner.client;
  return { ...owner, ...(await subscribe(owner, options)), server, webhooks, rows };
}

test('a failure is tried again on the schedule, under one id, and then given up', async () => {
  const { server, upload, receiver, history, webhooks } = await setUp();
  receiver.answerWith(500, 'Out of order');
  await upload('/a.txt');
  await deliverAll(server);
  expect(await unwrap(webhooks.list())).toMatchObject([{ failing: true }]);

  const hours = [2, 5, 10, 14, 20, 24].map((count) => count * HOUR);
  for (const wait of [5 * SECOND, 5 * MINUTE, 30 * MINUTE, ...hours]) {
    const [{ nextAttemptAt, attempts }] = await history();
    const { at, duration } = attempts.at(-1);
    expect((nextAttemptAt - at - duration) / wait).toBeCloseTo(1, 0);
    server.skip(wait);
    await server.deps.jobs.drain();
  }

  const [{ id, state, attempts }] = await history();
  expect(state).toBe('failed');
  expect(attempts).toMatchObject(Array(10).fill({ status: 500, body: 'Out of order' }));
  expect(receiver.ids()).toEqual(Array(10).fill(id));
});

test('a resend has the same id, and its reply joins the history', async () => {
  const { server, upload, receiver, history, webhooks, webhook } = await setUp();
  receiver.answerWith(503, `\0${'x'.repeat(100_000)}`);
  await upload('/a.txt');
  await deliverAll(server);
  receiver.answerWith(204);

  const [{ id }] = await history();
  expect(await unwrap(webhooks.resend(webhook.id, id))).toMatchObject({
    path: '/a.txt',
    state: 'delivered',
    nextAttemptAt: null,
    attempts: [{ status: 503, body: `\0${'x'.repeat(999)}` }, { status: 204 }],
  });
  expect(receiver.ids()).toEqual([id, id]);
  expect(await unwrap(webhooks.list())).toMatchObject([{ failing: false }]);
});

test('resends use up no retry, and a new URL takes up where a 410 has paused it', async () => {
  const { server, upload, receiver, history, webhooks, webhook } = await setUp();
  receiver.answerWith(500);
  await upload('/a.txt');
  await deliverAll(server);
  const [{ id }] = await history();
  for (let n = 0; n < 10; n++) await webhooks.resend(webhook.id, id);
  receiver.answerWith(410);
  expect(await unwrap(webhooks.resend(webhook.id, id))).toMatchObject({ state: 'pending' });

  receiver.answerWith(200);
  await unwrap(webhooks.update(webhook.id, { url: `${receiver.url}/new` }));
  await deliverAll(server);
  expect(await history()).toMatchObject([{ state: 'delivered' }]);
});

test('a redirect is a failure, and is not followed', async () => {
  const { receiver, webhooks, webhook } = await setUp();
  receiver.answerWith(307, '', { location: `${receiver.url}/moved` });
  const sent = await unwrap(webhooks.test(webhook.id));
  expect(sent).toMatchObject({
    type: 'webhook.test',
    state: 'failed',
    attempts: [{ status: 307 }],
  });
  expect(receiver.requests).toHaveLength(1);
});

test('the history says why no reply came', async () => {
  const { receiver, webhooks, webhook } = await setUp();
  receiver.answer = (response) => response.destroy();
  const { attempts } = await unwrap(webhooks.test(webhook.id));
  expect(attempts).toMatchObject([{ status: null, error: 'socket hang up' }]);
});

test('410 pauses it; a test still goes; and resuming sends what has waited', async () => {
  const { server, upload, receiver, webhooks, webhook } = await setUp();
  receiver.answerWith(410);
  await upload('/a.txt');
  await deliverAll(server);
  expect(await unwrap(webhooks.list())).toMatchObject([{ paused: true, gone: true }]);

  receiver.answerWith(200);
  await upload('/b.txt');
  server.skip(MINUTE);
  await unwrap(webhooks.test(webhook.id));
  await deliverAll(server);
  expect(receiver.lines().slice(1)).toEqual(['webhook.test /sample.txt']);

  await unwrap(webhooks.update(webhook.id, { paused: false }));
  await deliverAll(server);
  expect(receiver.lines().slice(2).sort()).toEqual(['file.created /a.txt', 'file.created /b.txt']);
});

test('after a new secret, the old one verifies for a day', async () => {
  const { server, receiver, webhooks, webhook } = await setUp();
  const { secret } = await unwrap(webhooks.rotateSecret(webhook.id));
  async function verdicts() {
    await unwrap(webhooks.test(webhook.id));
    const request = receiver.requests.at(-1);
    return Promise.allSettled(
      [webhook.secret, secret].map(async (each) => verifyWhenSent(each, request)),
    );
  }

  server.skip(DAY - MINUTE);
  expect(await verdicts()).toMatchObject([{ status: 'fulfilled' }, { status: 'fulfilled' }]);
  server.skip(MINUTE);
  expect(await verdicts()).toMatchObject([{ status: 'rejected' }, { status: 'fulfilled' }]);
});

test('an endpoint that hangs holds up no other, and has few requests open', async () => {
  const { server, receiver: hanging, ...owner } = await setUp({ events: ['file.trashed'] });
  hanging.answer = () => {};
  const { receiver } = await subscribe(owner, { events: ['file.trashed'] });
  await fillFolder(server, owner.workspace.id, '/many', 150);
  await unwrap(owner.files.bulk({ action: 'trash', selection: { listing: { path: '/many' } } }));

  await vi.waitFor(() => expect(new Set(receiver.ids()).size).toBe(150), { timeout: 10_000 });
  await expect.poll(() => hanging.requests.length).toBe(8);
});

/** Gives a webhook a long past, far faster than events would. */
async function seed({ deps: { db, clock } }, webhookId, count, columns) {
  const shared = { webhookId, type: 'webhook.test', createdAt: 0, expiresAt: clock.now() + DAY };
  const rows = Array.from({ length: count }, (_, nth) => ({ id: `old-${nth}`, number: -nth }));
  for (const chunk of chunksOf(rows)) {
    const values = chunk.map((row) => ({ ...row, ...shared, ...columns }));
    await db.insertInto('webhookDeliveries').values(values).execute();
  }
}

test('events past a full backlog wait, and follow as room is made', async () => {
  const { server, upload, receiver, rows, webhook, webhooks } = await setUp();
  await seed(server, webhook.id, MAX_PENDING - 2, { dueAt: Date.now() + HOUR });
  receiver.answerWith(500);
  for (const name of 'abcde') await upload(`/${name}.txt`);
  await deliverAll(server);
  expect(await rows()).toHaveLength(MAX_PENDING);
  expect(new Set(receiver.ids()).size).toBe(2);

  receiver.answerWith(200);
  server.skip(10 * MINUTE);
  await server.deps.jobs.drain();
  const { deliveries } = await unwrap(webhooks.deliveries(webhook.id, { state: 'delivered' }));
  expect(deliveries.map(({ path }) => path[1]).join('')).toBe('edcba');
});

test('the history keeps the newest, and comes in pages', async () => {
  const { server, webhook, webhooks } = await setUp();
  await seed(server, webhook.id, MAX_HISTORY, { state: 'delivered', dueAt: 1 });
  const newest = await unwrap(webhooks.test(webhook.id));

  const page = (cursor?) => unwrap(webhooks.deliveries(webhook.id, { limit: 500, cursor }));
  const first = await page();
  const second = await page(first.nextCursor);
  const kept = Array.from({ length: MAX_HISTORY - 1 }, (_, nth) => `old-${nth}`);
  const ids = [...first.deliveries, ...second.deliveries].map(({ id }) => id);
  expect(ids).toEqual([newest.id, ...kept]);
  expect(second.nextCursor).toBeNull();
});

test('deliveries expire, sent or not', async () => {
  const { server, upload, receiver, webhooks, webhook, rows } = await setUp();
  await unwrap(webhooks.test(webhook.id));
  receiver.answerWith(410);
  await upload('/a.txt');
  await deliverAll(server);
  expect(await rows()).toHaveLength(2);

  server.skip(30 * DAY);
  await runRecurringJobs(server);
  expect(await rows()).toEqual([]);
});

test("erasing a customer takes their names from the backlog, the replies and a webhook's path", async () => {
  const { server, receiver, history, ...owner } = await setUp();
  const watcher = await subscribe(owner, { path: '/clients/Zyzzyva/in' });
  receiver.answer = (response, { body }) => response.writeHead(500).end(body);
  await owner.upload('/clients/Zyzzyva/in/Zyzzyva.txt');
  const { uuid } = await owner.upload('/clients/Zyzzyva/kept.txt');
  await unwrap(owner.files.move({ uuid, newPath: '/kept.txt' }));
  await deliverAll(server);
  const stored = async () => {
    const tables = ['webhooks', 'webhookDeliveries'];
    const read = (table) => server.deps.db.selectFrom(table).selectAll().execute();
    return JSON.stringify(await Promise.all(tables.map(read)));
  };
  expect(await stored()).toContain('Zyzzyva.txt');

  await unwrap(owner.client.tokens.erase({ root: '/clients/Zyzzyva' }));
  server.skip(MINUTE);
  await deliverAll(server);
  expect(await stored()).not.toContain('Zyzzyva');
  expect(await history()).toContainEqual(
    expect.objectContaining({ type: 'file.created', path: '/kept.txt', state: 'pending' }),
  );
  expect(await watcher.history()).toMatchObject([{ type: 'folder.purged' }]);
});

test('it forgets an erased path too where only the folder above has a successor', async () => {
  const { server, client, files } = await setUp({ path: '/c/Snarfle' });
  const { id: rootId } = await unwrap(files.create({ path: '/c/Snarfle', kind: 'folder' }));
  await unwrap(files.trashFolder('/c'));
  await unwrap(files.create({ path: '/new', kind: 'folder' }));
  await unwrap(files.moveFolder({ oldPath: '/new', newPath: '/c' }));
  await unwrap(client.tokens.erase({ rootId }));
  server.skip(MINUTE);
  await deliverAll(server);
  expect(await unwrap(client.webhooks.list())).toMatchObject([{ path: '/(erased)' }]);
});

test('a webhook hears once that its folder is erased, if it wants to', async () => {
  const { server, receiver, ...owner } = await setUp({ path: '/clients/7' });
  const { id } = await unwrap(owner.files.create({ path: '/clients/7', kind: 'folder' }));
  const others = [
    await subscribe(owner, { path: '/clients/7', events: ['file.created'] }),
    await subscribe(owner, { path: '/clients/8' }),
  ];
  await deliverAll(server);
  await unwrap(owner.client.tokens.erase({ root: '/clients/7' }));
  server.skip(MINUTE);
  await deliverAll(server);
  await deliverAll(server);
  expect(receiver.lines()).toEqual(['folder.created /clients/7', `folder.purged /clients/${id}`]);
  expect(others.flatMap((other) => other.receiver.lines())).toEqual([]);
});
