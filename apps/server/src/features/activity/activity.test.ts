import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { photo } from '../../../../../testing/images';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { DAY, HOUR, MINUTE, SECOND } from '../../base/clock';
import { sign } from '../../base/secrets';
import { pdfOf } from '../../media/testing/documents';

const server = serverForTests();

const READ = 'files:read';

const get = async (url, init?) => (await fetch(url, init)).arrayBuffer();

/** Stopping writes the downloads and the log's rows that wait. */
const flush = () => server.restart();

async function told({ client }, query?) {
  const { activity } = await unwrap(client.activity.list(query));
  return activity.map((row) => `${row.subjectName ?? row.subject} ${row.action} ${row.path}`);
}

function today() {
  const now = server.deps.clock.now();
  return { from: new Date(now - DAY), to: new Date(now + HOUR) };
}

async function firmAndClient(request?) {
  const owner = await workspaceOwner(server, 'Olive Owner');
  const terms = { root: '/c', subject: 'client-7', name: 'Ada Client', ...request };
  return { owner, client: await owner.customer(terms) };
}

test('a signed URL names its subject to the log, and to nobody who reads it', async () => {
  const { owner, client } = await firmAndClient();
  const { uuid } = await owner.upload('/c/a.txt');
  const { url } = await unwrap(client.files.get({ uuid }));
  const [mac, sealed] = new URL(url).searchParams.get('signature').split('.');
  expect(url + Buffer.from(sealed, 'base64url')).not.toContain('client-7');

  const others = new URL((await unwrap(owner.files.get({ uuid }))).url).searchParams;
  const renamed = url.replace(sealed, others.get('signature').split('.')[1]);
  const statuses = [];
  for (const asked of [url, renamed, url.replace(`${mac}.${sealed}`, mac)]) {
    statuses.push((await fetch(asked)).status);
  }
  await flush();

  expect(statuses).toEqual([200, 403, 403]);
  const rows = await unwrap(owner.client.traffic.rawLogs(today()));
  expect(rows.map(({ subject }) => subject)).toEqual([null, null, 'client-7', owner.id]);
});

test('a link that an earlier release signed still works', async () => {
  const { owner } = await firmAndClient();
  const { uuid } = await owner.upload('/c/a.txt');
  const expires = Math.ceil((server.deps.clock.now() + HOUR) / SECOND);
  const signature = sign(server.deps.config.secret, 'delivery', uuid, expires);
  const response = await fetch(
    `${server.cdnUrl}/${uuid}?expires=${expires}&signature=${signature}`,
  );
  expect(await response.text()).toBe('content');
});

test('a link, a zip and a read are each a download, and a preview is a view', async () => {
  const { owner, client } = await firmAndClient();
  const file = {};
  for (const name of ['link', 'zipped/a', 'read', 'seen']) {
    file[name] = await owner.upload(`/c/${name}`);
  }
  await unwrap(client.files.download(file.link));
  await get(await unwrap(client.files.zip({ listing: { path: '/zipped' } })));
  await unwrap(client.files.read(file.read.uuid));
  await get(`${(await unwrap(client.files.get({ path: '/seen' }))).url}&preview`);
  await flush();

  expect((await told(owner, { subject: 'client-7' })).sort()).toEqual([
    'Ada Client downloaded /c/link',
    'Ada Client downloaded /c/read',
    'Ada Client downloaded /c/zipped/a',
    'Ada Client viewed /c/seen',
  ]);
});

test('a thumbnail, a HEAD, an expired link and an unsigned URL are no download', async () => {
  const { owner } = await firmAndClient();
  const image = await owner.upload('/c/a.jpg', await photo());
  const link = await unwrap(owner.files.sign({ uuid: image.uuid, expiresIn: 60 }));
  await get(`${image.url}&w=320`);
  await get(`${(await owner.upload('/c/a.pdf', pdfOf(['']))).thumbnailUrl}&w=320`);
  await get(image.url, { method: 'HEAD' });
  await get((await owner.upload('/public.txt')).url);
  server.skip(2 * MINUTE);
  await get(link);
  await flush();
  expect(await told(owner, { actions: ['downloaded', 'viewed'] })).toEqual([]);
});

test('repeats and ranges within ten minutes are one download, across a restart too', async () => {
  const { owner } = await firmAndClient();
  server.skip(10 * MINUTE - (server.deps.clock.now() % (10 * MINUTE)));
  const { url } = await owner.upload('/c/a.txt');
  for (const skipped of [0, 0, 10 * MINUTE]) {
    server.skip(skipped);
    await get(url, { headers: { range: 'bytes=1-2' } });
    await get(url);
    await flush();
  }
  expect(await told(owner, { actions: ['downloaded'] })).toHaveLength(2);
});

test("a file's activity follows it, newest first, in pages and by time", async () => {
  const { owner, client } = await firmAndClient();
  const { id, uuid } = await owner.upload('/c/a.txt');
  await owner.upload('/c/other.txt');
  server.skip(MINUTE);
  await unwrap(client.files.read(uuid));
  server.skip(MINUTE);
  await unwrap(owner.files.move({ uuid, newPath: '/c/b.txt' }));
  await flush();

  const lines = await told(owner, { id });
  expect(lines).toEqual([
    'Olive Owner moved /c/b.txt',
    'Ada Client downloaded /c/a.txt',
    'Olive Owner created /c/a.txt',
  ]);
  const paged = [];
  let cursor: string | undefined;
  do {
    const page = await unwrap(owner.client.activity.list({ id, limit: 1, cursor }));
    paged.push(...page.activity);
    cursor = page.nextCursor;
  } while (cursor);
  expect(paged.map(({ action }) => action)).toEqual(['moved', 'downloaded', 'created']);
  expect(await told(owner, { id, from: paged[1].at, to: paged[0].at })).toEqual([lines[1]]);
});

test("activity has the labels along its paths, but none of a folder that has left the caller's sight", async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/c' });
  const { id, uuid } = await customer.upload('/7/a.txt');
  await customer.files.move({ uuid, newPath: '/8/a.txt' });
  for (const [path, label] of Object.entries({ '/c': 'Root', '/c/7': 'Acme', '/c/8': 'Bolt' }))
    await owner.files.annotate({ id: (await unwrap(owner.files.get({ path }))).id, label });
  const lastMove = async () => (await unwrap(customer.client.activity.list({ id }))).activity[0];
  expect(await lastMove()).toMatchObject({
    pathLabels: ['Bolt', null],
    fromPathLabels: ['Acme', null],
  });

  await owner.files.moveFolder({ oldPath: '/c/7', newPath: '/elsewhere' });
  expect(await lastMove()).not.toHaveProperty('fromPathLabels');
});

test("others' downloads need analytics:read, and people's and keys' names their permissions", async () => {
  const { owner, client } = await firmAndClient();
  const key = await unwrap(owner.client.apiKeys.create({ name: 'Scanner' }));
  const backend = { client: createCdnClient({ baseUrl: server.url, apiKey: key.secret }) };
  const { id, uuid } = await owner.upload('/c/a.txt');
  for (const reader of [backend, client]) await unwrap(reader.client.files.read(uuid));
  await owner.mintToken({ subject: owner.id, name: 'Impostor' });
  await flush();

  expect((await told(owner, { id })).sort()).toEqual([
    'Ada Client downloaded /c/a.txt',
    'Olive Owner created /c/a.txt',
    'Scanner downloaded /c/a.txt',
  ]);
  const actions = ['downloaded'];
  expect(await told(client, { actions })).toEqual(['Ada Client downloaded /a.txt']);
  expect(await told(backend, { actions })).toContain(`key:${key.id} downloaded /c/a.txt`);
});

test('where a token has no permission, activity, the log and the top files have no trace', async () => {
  const { owner, client } = await firmAndClient({
    permissions: ['analytics:read'],
    grants: [{ path: '/open', permissions: [READ] }],
  });
  const [open, hidden] = [await owner.upload('/c/open/a.txt'), await owner.upload('/c/hid/b.txt')];
  for (const { url } of [open, hidden]) await get(url);
  await get(`${server.cdnUrl}/${owner.workspace.path}/c/hid/missing.txt`);
  await flush();

  const { traffic, activity } = client.client;
  const pathsOf = (rows) => [...new Set(rows.map(({ path }) => path))];
  expect(pathsOf((await unwrap(activity.list())).activity)).toEqual(['/open/a.txt', '/open']);
  expect(await told(client, { id: hidden.id })).toEqual([]);
  for (const rows of [
    await unwrap(traffic.rawLogs(today())),
    (await unwrap(traffic.logs(today()))).rows,
    await unwrap(traffic.topFiles({ ...today(), by: 'bytes' })),
  ]) {
    expect(pathsOf(rows)).toEqual(['/open/a.txt']);
  }
  expect((await unwrap(traffic.logs({ ...today(), search: hidden.url }))).rows).toEqual([]);
  expect(await traffic.series(today())).toMatchObject({
    status: 403,
    error: { message: expect.stringContaining('grants hide') },
  });
});

test('a token whose grants hide nothing has the totals', async () => {
  const { client } = await firmAndClient({
    permissions: [READ, 'analytics:read'],
    grants: [{ path: '/in', permissions: [READ, 'files:write'] }],
  });
  expect((await client.client.traffic.series(today())).status).toBe(200);
});
