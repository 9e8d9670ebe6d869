import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { serverForTests } from '../../../../../testing/server';
import { SECOND } from '../../base/clock';
import { get, ownerWith, statusAt } from '../testing/requests';

const server = serverForTests();
const urlOf = ({ id }) => `${server.cdnUrl}/${id}`;

test("a file's id serves its newest version wherever it goes, but not from the trash", async () => {
  const { upload, files } = await ownerWith(server);
  const first = await upload('/a.txt', 'one');
  const url = urlOf(first);
  const atPath = await get(first.latestUrl);
  expect(await get(url)).toMatchObject({
    text: 'one',
    headers: { etag: atPath.headers.etag, 'cache-control': atPath.headers['cache-control'] },
  });

  const second = await upload('/a.txt', 'two');
  expect((await get(url)).text).toBe('two');
  await files.move({ uuid: second.uuid, newPath: '/in/b.txt', all: true });
  await files.trash({ uuid: second.uuid });
  expect((await get(url)).text).toBe('one');
  await files.trashFolder('/in');
  expect(await statusAt(url)).toBe(404);
  await files.restoreFolder('/in');
  expect((await get(url)).text).toBe('one');
  expect(await statusAt(urlOf((await files.get({ path: '/in' })).data))).toBe(404);
});

test("a signature opens a private file's id only while that serves what was signed", async () => {
  const { upload, files } = await ownerWith(server);
  const url = urlOf(await upload('/a.txt', 'one'));
  const { search } = new URL(
    (await files.setAccess({ path: '/a.txt', access: 'private' })).data.url,
  );
  expect([await statusAt(url), await statusAt(url + search)]).toEqual([403, 200]);
  await upload('/a.txt', 'two');
  expect(await statusAt(url + search)).toBe(403);
});

test("a bound domain serves its own workspace's ids alone", async () => {
  const host = `${randomUUID()}.example.com`;
  const own = await (await ownerWith(server, { boundDomain: host })).upload('/a.txt');
  const foreign = await (await ownerWith(server)).upload('/a.txt');
  expect(await statusAt(urlOf(own), { host })).toBe(200);
  expect(await statusAt(urlOf(foreign), { host })).toBe(404);
});

test('a date that two versions share validates nothing, even after a rename', async () => {
  const { upload, files } = await ownerWith(server);
  const { db, clock } = server.deps;
  const { id, uuid } = await upload('/a.txt', 'one');
  await upload('/a.txt', 'two');
  const updatedAt = clock.now();
  await db.updateTable('versions').set({ updatedAt }).where('fileId', '=', id).execute();
  server.skip(2 * SECOND);
  await files.move({ uuid, newPath: '/b.txt', all: true });
  const since = { 'if-modified-since': new Date(updatedAt).toUTCString() };
  expect(await get(urlOf({ id }), since)).toMatchObject({ status: 200, text: 'two' });
});
