import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { RESUMABLE_ABOVE } from '../../../../../packages/api-client/src/rules/upload-sizes';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { lastMailTo } from '../../../../../testing/outbox';
import { httpCaller, visitor, withFiles, workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';
import { ROUTES } from '../../app/testing/route-table';
import { DAY, HOUR, MINUTE } from '../../base/clock';

const server = serverForTests({ TRUST_PROXY: 'true' });

const SHARING = ['files:read', 'files:write', 'files:share'];

const secretOf = ({ url }) => url.split('/').at(-1);
const open = (share, more?) =>
  visitor(server).client.shares.open({ secret: secretOf(share), ...more });
const textAt = async (url) => (await fetch(url)).text();

async function share({ client }, path, terms?) {
  const { id } = await unwrap(client.files.get({ path }));
  return unwrap(client.shares.create({ id, mode: 'view', ...terms }));
}

async function visit(link, more?) {
  const opened = await unwrap(open(link, more));
  const client = createCdnClient({ baseUrl: server.url, getToken: async () => opened.token });
  return { ...opened, ...withFiles(client) };
}

async function zipped({ files }, selection) {
  const bytes = await (await fetch(await unwrap(files.zip(selection)))).arrayBuffer();
  return Buffer.from(bytes).toString('latin1');
}

test('a folder is browsed, searched and zipped, and nothing around it or behind it shows', async () => {
  const owner = await workspaceOwner(server);
  const old = await owner.upload('/out/a.txt', 'OLD-BYTES');
  const { id } = await owner.upload('/out/a.txt', 'NEW-BYTES');
  await owner.upload('/out/sub/b.txt');
  await owner.files.trash(await owner.upload('/out/gone.txt'));
  await unwrap(owner.files.annotate({ id, tags: ['internal'], metadata: { price: 5 } }));
  const beside = await owner.upload('/beside.txt');
  const link = await share(owner, '/out', { message: ' For you\n' });
  expect(link.url).toMatch(new RegExp(`^${server.url}/s/[\\w-]{43}$`));

  const guest = await visit(link);
  expect(guest).toMatchObject({
    message: 'For you',
    workspace: { name: 'Test Workspace' },
    entry: { kind: 'folder', name: 'out' },
  });
  const page = await unwrap(guest.files.list({ stacked: false }));
  expect(page).toMatchObject({ total: 2, entries: [{ path: '/sub' }, { path: '/a.txt' }] });
  expect(JSON.stringify(page)).not.toMatch(new RegExp(`internal|price|${owner.id}|/out`));
  expect(await guest.names({ search: 'b.t' })).toEqual(['b.txt']);
  expect(await textAt((await unwrap(guest.files.get({ uuid: old.uuid }))).url)).toBe('NEW-BYTES');
  for (const selection of [{ listing: { stacked: false } }, { uuids: [old.uuid], all: true }]) {
    const zip = await zipped(guest, selection);
    expect(zip).toContain('NEW-BYTES');
    expect(zip).not.toMatch(/OLD-BYTES|gone/);
  }

  expect(await guest.files.get({ id: beside.id })).toMatchObject({ status: 404 });
  for (const query of [{ trash: true }, { tag: 'internal' }, { meta: { price: 5 } }]) {
    expect(await guest.files.list(query)).toMatchObject({ status: 403 });
  }
  expect(await unwrap(guest.client.actor())).toMatchObject({ usage: { bytes: 0 } });
  expect(await problemsIn(server.deps)).toEqual([]);
});

test("a file's link follows it, and gives nothing of its folder", async () => {
  const owner = await workspaceOwner(server);
  const file = await owner.upload('/private-name/a.txt', 'first');
  const sibling = await owner.upload('/private-name/sibling.txt');
  await owner.upload('/private-name/sub/a.txt');
  const folder = await unwrap(owner.files.get({ path: '/private-name' }));
  await unwrap(owner.files.annotate({ id: folder.id, label: 'private-label' }));
  const guest = await visit(await share(owner, file.path));

  for (const query of [{}, { search: 'txt' }]) {
    const page = await unwrap(guest.files.list(query));
    expect(page).toMatchObject({ total: 1, entries: [{ path: '/a.txt' }] });
    expect(JSON.stringify(page)).not.toContain('private-');
  }
  const refused = [
    guest.files.list({ path: '/sub' }),
    guest.files.get({ path: '/sibling.txt' }),
    guest.files.sign({ uuid: sibling.uuid, expiresIn: 60 }),
    guest.files.zip({ uuids: [folder.uuid] }),
  ];
  for (const call of refused) expect(await call).toMatchObject({ status: 404 });
  expect(await zipped(guest, { listing: {} })).not.toMatch(/sibling|sub\//);

  await unwrap(owner.files.move({ uuid: file.uuid, newPath: '/elsewhere/b.txt' }));
  await owner.upload('/elsewhere/b.txt', 'second');
  const followed = await unwrap(guest.files.get({ id: file.id }));
  expect([followed.name, await textAt(followed.url)]).toEqual(['b.txt', 'second']);
});

test('a visitor can call only the routes that a link is for', async () => {
  const owner = await workspaceOwner(server);
  const headers = { authorization: `Bearer ${(await visit(await share(owner, '/'))).token}` };
  const admitted = [];
  for (const [route, [least]] of Object.entries(ROUTES)) {
    const { status } = await httpCaller(server)(route.replace(/{\w+}/g, 'x'), undefined, headers);
    if (least !== 'signed out' && status !== 401 && status !== 403) admitted.push(route);
  }
  // An upload's routes refuse its token later, since it can't write.
  expect(admitted.filter((route) => !/\/(tus|upload|shares\/visitor)\b/.test(route))).toEqual([
    'GET /actor',
    ...['list', 'entry'].map((call) => `GET /cdn/storage/${call}`),
    ...['sign', 'get', 'zip'].map((call) => `POST /cdn/storage/${call}`),
  ]);
});

test('a link ends when it is revoked or expires, and waits while its entry is in the trash', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/a/b/file.txt');
  await unwrap(owner.files.setAccess({ path: '/a', access: 'private' }));
  const expiresAt = new Date(server.deps.clock.now() + HOUR);
  const [revoked, expiring] = [
    await share(owner, '/a/b'),
    await share(owner, '/a/b', { expiresAt }),
  ];
  const guest = await visit(revoked);
  const [file] = (await unwrap(guest.files.list())).entries;
  const urls = [file.url, await unwrap(guest.files.downloadLink(file))];

  await unwrap(owner.files.trashFolder('/a'));
  expect(await open(revoked)).toMatchObject({ status: 404 });
  expect(await unwrap(owner.client.shares.list())).toMatchObject([
    { entry: { inTrash: true } },
    { entry: { inTrash: true } },
  ]);
  await unwrap(owner.files.restoreFolder('/a'));
  expect(await guest.names()).toEqual(['file.txt']);

  await unwrap(owner.client.shares.revoke(revoked.id));
  expect(await guest.files.list()).toMatchObject({ status: 401 });
  expect(await open(revoked, { token: guest.token })).toMatchObject({ status: 404 });
  for (const url of urls) expect((await fetch(url)).status).toBe(200);
  server.skip(5 * MINUTE + 1);
  for (const url of urls) expect((await fetch(url)).status).toBe(403);

  expect(await open(expiring)).toMatchObject({ status: 200 });
  server.skip(HOUR);
  expect(await open(expiring)).toMatchObject({ status: 404 });
  expect(await unwrap(owner.client.shares.list())).toEqual([]);
});

test('a password is asked once for a visit, and guesses are limited', async () => {
  const owner = await workspaceOwner(server);
  const link = await share(owner, '/', { password: 'sesame' });
  expect(await open(link)).toMatchObject({ status: 401, error: { code: 'unauthenticated' } });
  const guest = await visit(link, { password: 'sesame' });
  const other = await visit(await share(owner, '/'));
  expect(await open(link, { token: other.token })).toMatchObject({ status: 401 });

  server.skip(HOUR);
  expect(await guest.files.list()).toMatchObject({ status: 401 });
  expect(await open(link, { token: guest.token })).toMatchObject({ status: 200 });

  const { shares } = visitor(server).client;
  const statuses = [];
  for (let nth = 0; nth < 11; nth++) {
    statuses.push((await shares.open({ secret: secretOf(link), password: 'guess' })).status);
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
  expect((await unwrap(owner.client.shares.list())).at(-1)).toMatchObject({
    id: link.id,
    hasPassword: true,
    opens: 1,
  });
});

test('fetching the page counts for nothing and names nothing, alive or dead', async () => {
  const owner = await workspaceOwner(server);
  const link = await share(owner, (await owner.upload('/salaries.txt')).path);
  const page = await fetch(link.url);
  expect([
    page.status,
    ...['referrer-policy', 'x-robots-tag'].map((name) => page.headers.get(name)),
  ]).toEqual([200, 'no-referrer', 'noindex, nofollow']);
  expect(await page.text()).not.toMatch(/salaries|Test Workspace/);
  expect(await unwrap(owner.client.shares.list())).toMatchObject([{ opens: 0 }]);
  await owner.client.shares.revoke(link.id);
  expect((await fetch(link.url)).status).toBe(404);
});

test('what is pending is left out, and the version before it is served', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/in/a.txt', 'APPROVED');
  const sender = await owner.customer({ root: '/in', public: true, review: true });
  const newer = await sender.upload('/a.txt', 'PENDING');
  const held = await sender.upload('/b.txt', 'PENDING');
  expect(await owner.client.shares.create({ id: held.id, mode: 'view' })).toMatchObject({
    status: 403,
  });

  const guest = await visit(await share(owner, '/in'));
  const { entries, total } = await unwrap(guest.files.list());
  expect([total, entries.length, await textAt(entries[0].url)]).toEqual([1, 1, 'APPROVED']);
  expect(await textAt(await unwrap(guest.files.sign({ uuid: newer.uuid, expiresIn: 60 })))).toBe(
    'APPROVED',
  );
  expect(await guest.files.get({ id: held.id })).toMatchObject({ status: 404 });
  expect(await zipped(guest, { listing: {} })).not.toContain('PENDING');
});

test("a token's link keeps to its grants, outlasts it, and ends with its subject or its key", async () => {
  const owner = await workspaceOwner(server);
  const terms = {
    root: '/client',
    permissions: SHARING,
    grants: [
      { path: '/*/hidden', permissions: [] },
      { path: '/2026/read', permissions: ['files:read'] },
    ],
  };
  const maker = await owner.customer(terms);
  for (const folder of ['open', 'hidden', 'read'])
    await owner.upload(`/client/2026/${folder}/a.txt`);
  const link = await share(maker, '/2026');
  const { id } = await unwrap(maker.files.get({ path: '/2026/read' }));
  expect(await maker.client.shares.create({ id, mode: 'view' })).toMatchObject({ status: 403 });

  server.skip(DAY);
  const guest = await visit(link);
  expect(await guest.names()).toEqual(['open']);
  expect(await unwrap(guest.files.list({ search: 'a.txt' }))).toMatchObject({ total: 1 });

  await unwrap(owner.files.moveFolder({ oldPath: '/client/2026', newPath: '/archive' }));
  expect(await open(link)).toMatchObject({ status: 404 });
  await unwrap(owner.files.moveFolder({ oldPath: '/archive', newPath: '/client/2026' }));

  const others = await share(await owner.customer({ ...terms, subject: 'other' }), '/2026');
  await unwrap(owner.client.tokens.revoke({ subject: 'customer-1' }));
  expect([(await open(link)).status, (await open(others)).status]).toEqual([404, 200]);
  const [key] = await unwrap(owner.client.apiKeys.list());
  await unwrap(owner.client.apiKeys.revoke(key.id));
  expect(await open(others)).toMatchObject({ status: 404 });
});

test("a key's link ends when the key expires", async () => {
  const owner = await workspaceOwner(server);
  const expiresAt = new Date(server.deps.clock.now() + HOUR);
  const { secret: apiKey } = await unwrap(owner.client.apiKeys.create({ name: 'Key', expiresAt }));
  const link = await share({ client: createCdnClient({ baseUrl: server.url, apiKey }) }, '/');
  expect(await open(link)).toMatchObject({ status: 200 });
  server.skip(HOUR);
  expect(await open(link)).toMatchObject({ status: 404 });
});

test('a token lists, marks and revokes its own links alone, and a member all', async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/client', permissions: SHARING });
  for (const name of ['a', 'b']) await customer.upload(`/${name}.txt`);
  const own = await share(customer, '/a.txt');
  server.skip(1);
  const owners = await share(owner, '/client/b.txt');
  const marks = async ({ files }, path) =>
    (await unwrap(files.list({ path }))).entries.map(({ shared }) => shared);

  expect(await unwrap(customer.client.shares.list())).toEqual([own]);
  expect(await marks(customer, '/')).toEqual([true, undefined]);
  expect(await customer.client.shares.revoke(owners.id)).toMatchObject({ status: 404 });

  const { shares } = owner.client;
  expect(await marks(owner, '/client')).toEqual([true, true]);
  expect(await unwrap(shares.list({ limit: 1 }))).toEqual([owners]);
  expect(await unwrap(shares.list({ before: owners.id }))).toMatchObject([
    { url: own.url, entry: { path: '/client/a.txt' } },
  ]);
  expect(await unwrap(shares.list({ id: own.entry.id }))).toHaveLength(1);
});

test('a link goes with its maker, its entry and its customer', async () => {
  const owner = await workspaceOwner(server);
  const member = await owner.addMember();
  const customer = await owner.customer({ root: '/client', permissions: SHARING });
  const file = await owner.upload('/a.txt');
  const links = [
    await share(member, '/'),
    await share(owner, '/a.txt'),
    await share(customer, '/'),
  ];
  expect((await visit(links[2])).entry.name).toBe('');

  await unwrap(owner.client.members.kick(member.id));
  await unwrap(owner.files.trash(file));
  await unwrap(owner.files.purge(file));
  await unwrap(owner.client.tokens.erase({ root: '/client' }));
  for (const link of links) expect(await open(link)).toMatchObject({ status: 404 });
  server.skip(MINUTE);
  await runRecurringJobs(server);
  expect(await unwrap(owner.client.shares.list())).toEqual([]);
});

test('a request takes files privately, replaces and shows nothing, and tells its maker', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/inbox/a.txt', 'ours');
  const link = await share(owner, '/inbox', { mode: 'upload', allowedTypes: ['txt'], maxFiles: 3 });
  const guest = await visit(link);
  expect(guest.entry).toBeNull();
  await unwrap(guest.client.shares.nameVisitor('<b>Sender</b>'));
  const send = (name, more?) => guest.files.upload({ file: new Blob(['theirs']), name, ...more });

  const sent = await unwrap(send('a.txt', { ifTaken: 'version' }));
  expect(sent).toMatchObject({ url: null, latestUrl: null });
  expect((await fetch(`${server.deps.config.cdnUrl}/${sent.uuid}`)).status).toBe(403);
  expect(await send('a.exe')).toMatchObject({ status: 415 });
  await unwrap(send('b.txt'));
  expect(await send('c.txt')).toMatchObject({ status: 413 });
  for (const call of [
    guest.files.list(),
    guest.files.get({ id: sent.id }),
    guest.files.read(sent.uuid),
  ]) {
    expect(await call).toMatchObject({ status: 403 });
  }

  const { notifications, shares, activity } = owner.client;
  const message = '<b>Sender</b> sent 2 files to /inbox';
  expect(await unwrap(notifications.list())).toMatchObject([{ message, seen: false }]);
  await notifications.markSeen();
  expect(await unwrap(notifications.list())).toMatchObject([{ seen: true }]);
  expect(await unwrap(shares.list())).toMatchObject([{ received: 2 }]);
  expect(JSON.stringify(await unwrap(activity.list({ id: sent.id })))).toContain('</b> (guest)');

  server.skip(2 * MINUTE);
  await runRecurringJobs(server);
  const mail = await lastMailTo(server, owner.email, /Files have arrived/);
  expect(mail).toContain(message);
  expect(mail).toContain('&#60;b&#62;Sender');
});

test.each([
  ['a form', 1],
  ['tus', RESUMABLE_ABOVE + 1],
])('a reply to %s tells a visitor nothing of what the folder holds', async (_, size) => {
  const owner = await workspaceOwner(server);
  for (const path of ['a.txt', 'scans', '7/b.txt']) await owner.upload(`/inbox/${path}`);
  const { id } = await unwrap(owner.files.get({ path: '/inbox/7' }));
  await unwrap(owner.files.annotate({ id, label: 'Acme' }));
  const guest = await visit(await share(owner, '/inbox', { mode: 'upload' }));

  for (const path of ['/a.txt', '/7/b.txt', '/scans/c.txt', '/scans/d.txt']) {
    const sent = await guest.upload(path, Buffer.alloc(size));
    expect(sent.path).toBe(path);
    expect(JSON.stringify(sent)).not.toMatch(/\(2\)|Acme/);
  }
  expect(await owner.contents()).toEqual(
    expect.arrayContaining(
      ['a (2).txt', '7/b (2).txt', 'scans (2)/c.txt', 'scans (2)/d.txt'].map(
        (path) => `/inbox/${path}@1`,
      ),
    ),
  );
});

test('nor does the reply to a repeated request', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/inbox/a.txt');
  const { token } = await visit(await share(owner, '/inbox', { mode: 'upload' }));
  const form = new FormData();
  form.set('file', new File(['theirs'], 'a.txt'));
  const headers = { authorization: `Bearer ${token}`, 'idempotency-key': crypto.randomUUID() };
  const send = async () =>
    (await httpCaller(server)('POST /cdn/storage/upload', form, headers)).body;
  const first = await send();
  expect([first.name, await send()]).toEqual(['a.txt', first]);
});

test("a request is no way round its maker's limits", async () => {
  const owner = await workspaceOwner(server);
  const limits = { quota: 10, allowedTypes: ['txt'], metadata: { from: 'portal' }, review: true };
  const maker = await owner.customer({ root: '/client', permissions: SHARING, ...limits });
  await maker.upload('/other.txt', '123456');
  await unwrap(maker.files.create({ path: '/in', kind: 'folder' }));
  const guest = await visit(
    await share(maker, '/in', { mode: 'upload', allowedTypes: ['txt', 'exe'] }),
  );
  const send = (name, text) => guest.files.upload({ file: new Blob([text]), name });

  expect(await send('a.exe', '1')).toMatchObject({ status: 415 });
  expect(await send('a.txt', '12345')).toMatchObject({ status: 413 });
  const { id } = await unwrap(send('a.txt', '1234'));
  expect(await unwrap(owner.files.get({ id }))).toMatchObject({
    status: 'pending',
    metadata: { from: 'portal' },
  });
});

test("a visitor's downloads and zips count for the customer's root", async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/client', permissions: SHARING });
  await customer.upload('/out/a.bin', '0123456789');
  const guest = await visit(await share(customer, '/out'));
  await textAt((await unwrap(guest.files.list())).entries[0].url);
  await zipped(guest, { listing: {} });
  await expect
    .poll(async () => (await unwrap(owner.client.tokens.usage())).roots, { timeout: 10_000 })
    .toMatchObject([{ path: '/client', sentBytes: 20 }]);
});

test.each([
  [{ mode: 'upload' }, 'mode: Only a folder'],
  [{ expiresAt: '2001-01-01T00:00:00Z' }, 'expiresAt: Must be in the future'],
  [{ pasword: 'x' }, 'pasword'],
  [{ password: '' }, 'password: Must not be empty'],
  [{ maxFiles: 1 }, 'maxFiles: Only a link for uploads'],
])('%j is refused by name', async (terms, message) => {
  const owner = await workspaceOwner(server);
  const { id } = await owner.upload('/a.txt');
  expect(await owner.http('POST /shares', { id, mode: 'view', ...terms })).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining(message) },
  });
});
