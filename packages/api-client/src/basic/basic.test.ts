import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { startBasicProxy } from '../../../../testing/basic-proxy';
import { photo } from '../../../../testing/images';
import { verifiedUser, workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { createCdnClient, unwrap } from '../index';

const server = serverForTests({ TRUST_PROXY: 'true' });
let proxy: Awaited<ReturnType<typeof startBasicProxy>>;
beforeAll(async () => {
  proxy = await startBasicProxy(server);
});
afterAll(() => proxy.stop());
afterEach(() => expect(new Set(proxy.refused.splice(0))).toEqual(new Set(['GET /config'])));

/** The same person, through the proxy. */
async function throughProxy({ client }, options = {}) {
  const basic = createCdnClient({
    ...client.options,
    baseUrl: proxy.url,
    cdnUrl: server.cdnUrl,
    ...options,
  });
  await basic.config();
  return basic;
}

async function ownerOf(...paths) {
  const owner = await workspaceOwner(server);
  for (const [index, path] of paths.entries()) await owner.upload(path, 'x'.repeat(index + 1));
  return { owner, basic: await throughProxy(owner) };
}

test('lists, searches and sorts as a full server does', async () => {
  const { owner, basic } = await ownerOf(
    ...['/img10.png', '/img2.png', '/Zoo/a.txt', '/Zoo/a.txt', '/zoo.txt', '/art/É/été.txt'],
  );
  await owner.files.create({ path: '/empty' });
  await owner.files.trash(await owner.upload('/old/gone.txt'));
  const rows = async ({ files }, query) => {
    const { entries, total } = await unwrap(files.list(query));
    return [total, entries.map((it) => [it.kind, it.path, it.version, it.contentType])];
  };

  for (const query of [
    {},
    { order: 'desc' },
    { limit: 2, offset: 3 },
    { path: '/Zoo' },
    { path: '/Zoo', stacked: false },
    { search: 'ÉTÉ' },
    { search: '.png', sort: 'size' },
    { trash: true },
    { trash: true, path: '/old' },
  ]) {
    expect(await rows(basic, query), JSON.stringify(query)).toEqual(await rows(owner, query));
  }
  expect((await basic.files.get({ path: '/Zoo' })).data.size).toBe(3 + 4);
  expect((await basic.files.list({ path: '/missing' })).status).toBe(404);
  const { nextCursor: cursor } = await unwrap(basic.files.list({ limit: 6 }));
  expect((await basic.files.list({ cursor })).data).toMatchObject({
    entries: [{ name: 'zoo.txt' }],
    nextCursor: null,
  });
});

test('uploads, edits and downloads', async () => {
  const { owner, basic } = await ownerOf('/a.txt');
  const { files } = basic;
  const text = async (file) => (await unwrap(files.download(file))).text();

  const large = new File([new Uint8Array(9 * 1024 * 1024)], 'a.txt');
  expect((await files.upload({ file: large, keepBoth: true })).data).toMatchObject({
    path: '/a (2).txt',
    size: large.size,
  });
  const first = await unwrap(files.get({ path: '/a.txt' }));
  const overwritten = await unwrap(files.overwrite({ ...first, content: 'y' }));
  expect(overwritten.url).not.toBe(first.url);
  expect(await text(overwritten)).toBe('y');
  const second = await unwrap(files.saveAsNew({ path: '/a.txt', content: 'two' }));
  expect(Buffer.from((await unwrap(files.read(second.uuid))).bytes).toString()).toBe('two');
  expect((await files.duplicate(second.uuid)).data.name).toBe('a (copy).txt');
  expect((await files.create({ path: '/LICENSE', kind: 'file' })).error.message).toMatch('dot');
  expect(await owner.contents()).toEqual([
    '/a (2).txt@1',
    '/a (copy).txt@1',
    '/a.txt@2',
    '/a.txt@1',
  ]);
});

test('takes all versions, and whole selections, one call at a time', async () => {
  const { owner, basic } = await ownerOf('/a.txt', '/a.txt', '/logs/1.log', '/logs/2.log');
  const { files } = basic;
  const { uuid } = await unwrap(files.get({ path: '/a.txt' }));
  const spared = await unwrap(files.get({ path: '/logs/2.log' }));

  await unwrap(files.move({ uuid, newPath: '/b.txt', all: true }));
  const logs = { listing: { search: 'log' }, except: [spared.uuid] };
  await unwrap(files.bulk({ action: 'trash', selection: logs }));
  await unwrap(files.bulk({ action: 'move', selection: { listing: {} }, destination: '/all' }));
  expect(await owner.contents()).toEqual(['/all/b.txt@2', '/all/b.txt@1', '/all/logs/2.log@1']);

  await unwrap(files.trash({ uuid, all: true }));
  await owner.upload('/all/b.txt');
  expect((await files.restore({ uuid })).error.code).toBe('path_taken');
  await unwrap(files.purgeFolder('/'));
  expect(await owner.contents({ trash: true })).toEqual([]);
});

test('writes to the workspace that the client names, whichever was chosen last', async () => {
  const owner = await workspaceOwner(server);
  const basic = await throughProxy(owner, { workspaceId: owner.workspace.id });
  const other = await unwrap(
    basic.workspaces.create({ name: 'B', path: `${owner.workspace.path}b` }),
  );
  await unwrap(basic.workspaces.choose(other.id));
  await unwrap(basic.files.create({ path: '/here.txt' }));
  await unwrap(owner.client.workspaces.choose(owner.workspace.id));
  expect(await owner.contents()).toEqual(['/here.txt@1']);
});

test('invites, lists members with their roles, and saves settings', async () => {
  const { owner, basic } = await ownerOf();
  const person = await verifiedUser(server);
  const guest = await throughProxy(person);
  await unwrap(basic.invitations.create(person.email));
  await unwrap(guest.notifications.list());
  await unwrap(guest.notifications.markSeen());
  const [{ invitationToken, seen }] = await unwrap(guest.notifications.list());
  expect(seen).toBe(true);
  expect((await guest.invitations.accept(invitationToken)).data.workspaceId).toBe(
    owner.workspace.id,
  );
  expect((await guest.actor()).data.permissions).not.toContain('settings:manage');

  await unwrap(basic.members.promote(person.id));
  expect(await unwrap(basic.members.list())).toEqual(await unwrap(owner.client.members.list()));
  expect((await guest.workspaces.saveSettings({ minify: true, revision: 7 })).data.minify).toBe(
    true,
  );
  expect((await basic.apiKeys.list()).error.code).toBe('unsupported');
});

test('sums traffic, and pages, filters and searches the log', async () => {
  const { owner, basic } = await ownerOf('/a.txt');
  const { url } = await owner.upload('/p.jpg', await photo());
  await (await fetch(`${url}&w=20`)).arrayBuffer();
  const range = { from: new Date(Date.now() - 3_600_000), to: new Date(Date.now() + 60_000) };
  const totals = async ({ traffic }) => (await unwrap(traffic.series(range))).totals;
  await expect.poll(async () => (await totals(owner.client)).requests, { timeout: 15_000 }).toBe(3);

  const { statuses, memoryUsage, ...shared } = await totals(owner.client);
  expect(await totals(basic)).toMatchObject(shared);
  const paths = async (query) =>
    (await unwrap(basic.traffic.logs({ ...range, ...query }))).rows.map(({ path }) => path);
  expect(await paths({ kind: 'upload', order: 'asc' })).toEqual(['/a.txt', '/p.jpg']);
  expect(await paths({ search: 'A.TXT' })).toEqual(['/a.txt']);
  expect(await paths({ sort: 'sent', limit: 1 })).toEqual(['/p.jpg']);
});
