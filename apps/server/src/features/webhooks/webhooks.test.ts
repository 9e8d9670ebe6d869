import { createCdnClient, unwrap } from '@stowage/api-client';
import { MAX_WEBHOOKS, WEBHOOK_EVENTS } from '@stowage/api-client/rules';
import { expect, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { ALLOW_RECEIVERS } from '../../../../../testing/webhook-receiver';
import { CHANGE_ACTIONS } from '../../tree/tables';
import { deliverAll, subscribe, verify } from './testing/subscriber';

const server = serverForTests({ ...ALLOW_RECEIVERS, TRUST_PROXY: 'true' });

async function setUp(options?) {
  const owner = await workspaceOwner(server);
  return { ...owner, ...(await subscribe(owner, options)) };
}

const entriesOf = ({ requests }) => requests.map(({ event }) => event.data.entry);

test("a write is announced with its change and its entry, and the standard's library verifies it", async () => {
  const { upload, http, receiver, webhook } = await setUp();
  const file = await upload('/résumé 灯泡.txt');
  await vi.waitFor(() => expect(receiver.requests).toHaveLength(1), { timeout: 10_000 });

  const [change] = (await http('GET /cdn/storage/changes')).body.changes;
  const { body: entry } = await http(`GET /cdn/storage/entry?id=${file.id}`);
  expect(webhook.secret).toMatch(/^whsec_/);
  expect(verify(webhook.secret, receiver.requests[0])).toEqual({
    type: 'file.created',
    timestamp: change.at,
    data: { ...change, entry: { ...entry, can: [] } },
  });
});

test('every action of the change log is a type that a webhook can ask for', () => {
  expect(WEBHOOK_EVENTS).toEqual(expect.arrayContaining(CHANGE_ACTIONS.map((it) => `file.${it}`)));
});

test("one file's events come in order, and without an entry once it is in the trash", async () => {
  const { upload, files, receiver, webhook, client } = await setUp();
  await client.webhooks.update(webhook.id, { paused: true });
  const file = await upload('/a.txt');
  await unwrap(files.annotate({ id: file.id, tags: ['new'] }));
  await unwrap(files.rename({ uuid: file.uuid, name: 'b.txt' }));
  await unwrap(files.trash(file));
  await deliverAll(server);
  expect(receiver.requests).toEqual([]);

  await client.webhooks.update(webhook.id, { paused: false });
  await deliverAll(server);
  expect(receiver.lines()).toEqual([
    'file.created /a.txt',
    'file.annotated /a.txt',
    'file.moved /b.txt',
    'file.trashed /b.txt',
  ]);
  expect(entriesOf(receiver).filter(Boolean)).toEqual([]);
});

test('it hears only of its types, at or below its path, in its workspace, from its making on', async () => {
  const [owner, stranger] = [await workspaceOwner(server), await workspaceOwner(server)];
  await owner.upload('/in/before.txt');
  const filter = { events: ['file.created', 'file.moved'], path: 'in/' };
  const { receiver } = await subscribe(owner, filter);

  await stranger.upload('/in/theirs.txt');
  await owner.upload('/inbox/beside.txt');
  await owner.files.trash(await owner.upload('/in/deep/a.txt'));
  const { uuid } = await owner.upload('/in/b.txt');
  await unwrap(owner.files.move({ uuid, newPath: '/out/b.txt' }));
  await deliverAll(server);
  expect(receiver.lines().sort()).toEqual([
    'file.created /in/b.txt',
    'file.created /in/deep/a.txt',
    'file.moved /out/b.txt',
  ]);
});

test('it hears of what befalls its folder by way of one above', async () => {
  const owner = await workspaceOwner(server);
  const { files } = owner;
  for (const path of ['/top/in/a.txt', '/to/b.txt']) await owner.upload(path);
  const { receiver } = await subscribe(owner, { path: '/top/in' });
  const { id } = await unwrap(files.get({ path: '/top' }));

  await unwrap(files.annotate({ id, tags: ['its own'] }));
  await unwrap(files.trashFolder('/to'));
  await unwrap(files.setAccess({ path: '/top', access: 'private' }));
  await unwrap(files.moveFolder({ oldPath: '/top', newPath: '/away' }));
  await unwrap(files.moveFolder({ oldPath: '/away', newPath: '/top' }));
  await unwrap(files.trashFolder('/top'));
  await unwrap(files.restoreFolder('/top'));
  await deliverAll(server);
  expect(receiver.lines()).toEqual([
    'folder.access_changed /top',
    'folder.moved /away',
    'folder.moved /top',
    'folder.trashed /top',
    'folder.restored /top',
  ]);
});

test('an event holds no way to bytes that are pending, rejected or private', async () => {
  const { customer, files, upload, receiver } = await setUp({ path: '/', events: null });
  await upload('/open/shown.txt', 'shown');
  const reviewed = await customer({ root: '/open', public: true, review: true });
  await reviewed.upload('/pending.txt', 'held');
  await reviewed.upload('/shown.txt', 'held');
  const { uuid } = await reviewed.upload('/rejected.txt', 'held');
  await unwrap(files.review({ uuid, decision: 'reject' }));
  await (await customer({ root: '/closed' })).upload('/private.txt', 'held');
  await deliverAll(server);

  const entries = entriesOf(receiver).filter(({ kind }) => kind === 'file');
  const served = [];
  for (const { id, uuid } of entries) {
    for (const name of [id, uuid])
      served.push(await (await fetch(`${server.cdnUrl}/${name}`)).text());
  }
  expect(served).toContain('shown');
  expect(served).not.toContain('held');
  const withUrls = entries.filter((entry) => JSON.stringify(entry).includes('http'));
  expect(entries).toHaveLength(6);
  expect(withUrls).toMatchObject([{ name: 'shown.txt', version: 1 }]);
});

test('private keys of metadata go only where someone who may see them has pointed it', async () => {
  const { client, files, upload, receiver, webhook } = await setUp({ events: ['file.annotated'] });
  const { id } = await upload('/a.txt');
  await files.annotate({ id, metadata: { order: 1, _cost: 2 } });
  await deliverAll(server);

  const key = await unwrap(
    client.apiKeys.create({ name: 'Key', permissions: ['settings:manage'] }),
  );
  const manager = createCdnClient({ baseUrl: server.url, apiKey: key.secret });
  await unwrap(manager.webhooks.update(webhook.id, { url: `${receiver.url}/other` }));
  await files.annotate({ id, metadata: { order: 3 } });
  await deliverAll(server);
  expect(entriesOf(receiver).map(({ metadata }) => metadata)).toEqual([
    { order: 1, _cost: 2 },
    { order: 3 },
  ]);
});

test('a webhook is no way round grants, and is not there for another workspace', async () => {
  const { customer, receiver, webhook, client } = await setUp();
  const grants = [{ path: '/shown', permissions: ['files:read'] }];
  const token = await customer({ permissions: ['settings:manage'], grants });
  expect((await token.client.webhooks.create({ url: receiver.url })).status).toBe(403);
  expect((await token.client.webhooks.deliveries(webhook.id)).status).toBe(403);

  const sent = await unwrap(client.webhooks.test(webhook.id));
  const stranger = await setUp();
  const { webhooks } = stranger.client;
  const replies = await Promise.all([
    ...['update', 'delete', 'rotateSecret', 'test', 'deliveries'].map((call) =>
      webhooks[call](webhook.id, {}),
    ),
    webhooks.resend(webhook.id, sent.id),
    webhooks.resend(stranger.webhook.id, sent.id),
  ]);
  expect(replies.map(({ status }) => status)).toEqual(Array(7).fill(404));
  expect(receiver.requests).toHaveLength(1);
});

test('its secret is neither listed nor stored in the clear', async () => {
  const { client, webhook } = await setUp();
  const { secret, ...listed } = webhook;
  expect(await unwrap(client.webhooks.list())).toEqual([listed]);
  const rows = await server.deps.db.selectFrom('webhooks').selectAll().execute();
  expect(JSON.stringify(rows)).not.toContain(secret.slice('whsec_'.length));
});

test.each([
  [{ url: '127.0.0.1/hook' }, /^url: Must be an address such as/],
  [{ url: 'ftp://127.0.0.1/' }, /^url: Must be an address such as/],
  [{ url: 'http://user:word@127.0.0.1/' }, /^url: Must hold no user name/],
  [{ events: ['file.uploaded'] }, /"file.uploaded" is not a type of event/],
  [{ events: [] }, /Leave it out to get them all/],
  [{ event: ['file.created'] }, /"event"/],
  [{ path: '/a/../b' }, /"\.\." cannot be used/],
])('%j is refused, with the cause', async (input, cause) => {
  const { client, receiver, webhook } = await setUp();
  const made = await client.webhooks.create({ url: receiver.url, ...input });
  for (const { status, error } of [made, await client.webhooks.update(webhook.id, input)]) {
    expect([status, error.message]).toEqual([400, expect.stringMatching(cause)]);
  }
});

test('a workspace has no more than its share, however many ask at once', async () => {
  const { client, receiver } = await setUp();
  const make = () => client.webhooks.create({ url: receiver.url });
  const replies = await Promise.all(Array.from({ length: MAX_WEBHOOKS }, make));
  expect(replies.flatMap(({ error }) => error?.message ?? [])).toEqual([
    'A workspace can have at most 10 webhooks.',
  ]);
});
