import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test, vi } from 'vitest';
import { countBlobs } from '../../../../../testing/count-blobs';
import { photo } from '../../../../../testing/images';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { httpCaller, PASSWORD, verifiedUser, visitor } from '../../../../../testing/people';
import { DAY, HOUR, SECOND } from '../../base/clock';
import { get, ownerWith, statusAt } from '../../delivery/testing/requests';
import { beginWait } from '../../features/activity/testing/waiting';
import { queueMail } from '../../mail/queue';
import { fleetForTests, on } from './testing/fleet';
import { tusWith } from './testing/tus-by-hand';

const fleet = fleetForTests();
let [a, b] = [];
beforeAll(async () => {
  [a, b] = [await fleet.add(), await fleet.add()];
});

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const statusesOf = async (replies) =>
  (await Promise.all(replies)).map(({ status }) => status).sort();

/** Makes the same call `count` times at once, to each server in turn. */
const onBoth = (count, call) =>
  Array.from({ length: count }, (_, nth) => call(nth % 2 ? b : a, nth));

/** The same browser, sent to another server. */
function at(server, { cookies }) {
  const browser = visitor(server);
  for (const cookie of cookies) browser.cookies.set(...cookie);
  return browser;
}

test('a session holds on every server, and ends on every server', async () => {
  const person = await verifiedUser(a);
  expect((await at(b, person).client.auth.me()).data.id).toBe(person.id);
  await at(b, person).http('GET /auth/logout');
  expect((await person.client.auth.me()).status).toBe(401);
});

test('a rate limit counts the attempts at all servers', async () => {
  const { email } = await verifiedUser(a);
  const guesses = onBoth(14, (server) =>
    httpCaller(server)('POST /auth/login', { email, password: `not ${PASSWORD}` }),
  );
  expect(await statusesOf(guesses)).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
});

test('uploads that race for the last bytes at two servers keep to the quota', async () => {
  const owner = await ownerWith(a);
  const authorization = `Bearer ${await owner.mintToken({ root: '/c', quota: 30 })}`;
  const saves = onBoth(10, (server, nth) => {
    const body = { path: `/${nth}.txt`, content: '0123456789' };
    return httpCaller(server)('POST /cdn/storage/saveasnew', body, { authorization });
  });
  expect(await statusesOf(saves)).toEqual([...Array(3).fill(201), ...Array(7).fill(413)]);
  expect((await owner.files.get({ path: '/c' })).data.size).toBe(30);
});

test('what is checked before a write still holds when two servers race', async () => {
  const person = await verifiedUser(a);
  const creations = onBoth(8, (server) =>
    at(server, person).client.workspaces.create({ name: 'x', path: `w-${randomUUID()}` }),
  );
  expect(await statusesOf(creations)).toEqual([...Array(5).fill(201), ...Array(3).fill(403)]);

  const owners = await Promise.all(onBoth(4, (server) => ownerWith(server)));
  const claims = owners.map(({ client }) =>
    client.workspaces.saveSettings({ boundDomain: 'wanted.example.com' }),
  );
  expect(await statusesOf(claims)).toEqual([200, 409, 409, 409]);
});

test('a resumable upload goes on at any server, and a part that is sent twice counts once', async () => {
  const owner = await ownerWith(a);
  const tus = tusWith(await owner.mintToken());
  const path = await tus.begin(a, 'abc.txt', 9);
  expect(await tus.patch(b, path, 0, 'aaa')).toBe(204);
  const twice = await Promise.all(onBoth(2, (server) => tus.patch(server, path, 3, 'bbb')));
  expect([twice.sort(), await tus.offset(a, path)]).toEqual([[204, 409], 6]);
  const last = await Promise.all(onBoth(2, (server) => tus.patch(server, path, 6, 'ccc')));
  expect(last.sort()).toEqual([204, 409]);

  expect(await owner.contents()).toEqual(['/abc.txt@1']);
  expect((await get((await owner.files.get({ path: '/abc.txt' })).data.url)).text).toBe(
    'aaabbbccc',
  );
});

test('another server serves nothing stale a second after a change', async () => {
  const { upload, files, save } = await ownerWith(a);
  const url = on(b, (await upload('/a.txt', 'old')).latestUrl);
  const host = `${randomUUID()}.example.com`;
  const changes = [
    [() => files.overwrite({ path: '/a.txt', version: 1, content: 'new' }), url, {}, 200],
    [() => save({ boundDomain: host }), `${b.cdnUrl}/a.txt`, { host }, 200],
    [() => files.setAccess({ path: '/a.txt', access: 'private' }), url, {}, 403],
  ];
  for (const [change, address, headers, status] of changes) {
    await get(address, headers);
    await change();
    // This is the promise itself: it holds however slow the machine is.
    await sleep(SECOND);
    const reply = await get(address, headers);
    expect(reply).toMatchObject(status === 200 ? { status, text: 'new' } : { status });
  }
  expect(await statusAt(on(b, (await files.get({ path: '/a.txt' })).data.url))).toBe(200);
});

test('a purge reaches the memory and the disk of every server', async () => {
  const { upload, http, workspace } = await ownerWith(a);
  const [purged, kept] = [await upload('/in/a.jpg', await photo()), await upload('/b.txt')];
  const variants = async () =>
    (await readdir(join(b.dataDir, 'variants'))).filter((name) => name.startsWith(workspace.id));
  await get(on(b, `${purged.url}&w=50`));
  await get(on(b, kept.url));
  expect(await variants()).toHaveLength(1);

  await http('POST /cdn/purge', { path: '/in' });
  await eventually(variants).toEqual([]);
  expect((await get(on(b, `${purged.url}&w=50`))).cache).toBe('MISS');
  expect((await get(on(b, kept.url))).cache).toBe('HIT');
});

test('the traffic of all servers adds up', async () => {
  const { upload, client } = await ownerWith(a);
  const { url } = await upload('/a.txt', '12345');
  await Promise.all(onBoth(40, (server) => get(on(server, url))));
  const range = { from: new Date(Date.now() - HOUR), to: new Date(Date.now() + HOUR) };
  await eventually(
    async () => (await client.traffic.topFiles({ ...range, by: 'bytes' })).data,
  ).toEqual([{ path: '/a.txt', requests: 40, bytes: 200 }]);
  expect((await client.traffic.series(range)).data.totals.requests).toBe(41);
});

test('a write at one server ends a wait at another', async () => {
  const owner = await ownerWith(a);
  const { reply } = await beginWait(at(b, owner).client);
  await owner.upload('/a.txt');
  expect((await reply).data.changes).toMatchObject([{ action: 'created', path: '/a.txt' }]);
});

test('mail that is due is sent once, by whichever server comes first', async () => {
  const printed = vi.spyOn(console, 'log');
  const mail = { to: 'due@example.com', subject: 'Due', text: '', html: '' };
  for (let n = 0; n < 20; n++)
    await queueMail(a.deps.db, mail, { expiresAt: Date.now() + 30 * DAY }, 0);
  await Promise.all([a.deps.jobs.drain(), b.deps.jobs.drain()]);
  await eventually(() => b.deps.db.selectFrom('mails').select('id').execute()).toEqual([]);
  expect(printed.mock.calls.filter(([line]) => line.includes('due@example.com'))).toHaveLength(20);
});

test('servers that sweep at once remove what is released, and nothing else', async () => {
  const { upload, files } = await ownerWith(a);
  const { latestUrl } = await upload('/a.txt', 'first');
  async function blobsAfter(time) {
    for (const server of [a, b]) server.skip(time);
    await Promise.all([runRecurringJobs(a), runRecurringJobs(b)]);
    return countBlobs(a);
  }
  const before = await blobsAfter(2 * DAY);
  for (const content of 'abcde') await files.overwrite({ path: '/a.txt', version: 1, content });
  expect([await blobsAfter(0), await blobsAfter(DAY)]).toEqual([before + 5, before]);
  expect((await get(on(b, latestUrl))).text).toBe('e');
});
