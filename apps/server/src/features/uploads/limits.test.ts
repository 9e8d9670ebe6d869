import { unwrap } from '@stowage/api-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { countBlobs } from '../../../../../testing/count-blobs';
import { fillFolder } from '../../../../../testing/fill-folder';
import { openUpload } from '../../../../../testing/open-upload';
import { httpCaller, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { withoutSweeping } from '../../blobs/sweep';

const server = serverForTests();

async function setUp(quota) {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/customer', quota });
  const http = httpCaller(server);
  const headers = { authorization: `Bearer ${customer.token}`, 'tus-resumable': '1.0.0' };
  const before = await countBlobs(server);
  return {
    ...customer,
    owner,
    blobsAdded: async () => (await countBlobs(server)) - before,
    begin: (size) =>
      http('POST /cdn/storage/tus', undefined, {
        ...headers,
        'upload-length': String(size),
        'upload-metadata': `filename ${btoa('a.txt')}`,
      }),
    append: (begun, offset, part) =>
      http(`PATCH ${begun.headers.get('location').slice('/v1'.length)}`, part, {
        ...headers,
        'upload-offset': String(offset),
        'content-type': 'application/offset+octet-stream',
      }),
  };
}

test('replaced bytes wait for the sweeper only up to the quota, and no save is refused', async () => {
  const { files, upload, blobsAdded } = await setUp(1000);
  const { uuid } = await upload('/a.txt', 'x'.repeat(900));
  const save = (nth) => unwrap(files.overwrite({ uuid, content: String(nth).repeat(900) }));
  for (let nth = 0; nth < 8; nth++) await save(nth);
  expect(await blobsAdded()).toBe(4);

  // A backup may need any of them.
  await withoutSweeping(server.deps, async () => {
    await save(8);
    expect(await blobsAdded()).toBe(5);
  });
  const { url } = await save(9);
  expect(await blobsAdded()).toBe(4);
  expect(await (await fetch(url)).text()).toBe('9'.repeat(900));
});

test('so do those of files that are deleted for good', async () => {
  const { files, upload, blobsAdded } = await setUp(1000);
  for (let nth = 0; nth < 6; nth++) {
    const file = await upload('/a.txt', 'x'.repeat(900));
    await unwrap(files.trash(file));
    await unwrap(files.purge(file));
  }
  expect(await blobsAdded()).toBe(3);
});

test('uploads under way hold at most twice the quota, and only their own root waits', async () => {
  const { owner, token } = await setUp(100_000);
  const stalled = ['a', 'b', 'c'].map((name) =>
    openUpload(server, token, name, Buffer.alloc(90_000)),
  );
  onTestFinished(() => {
    for (const upload of stalled) upload.abort();
  });
  expect(await Promise.race(stalled.map(({ reply }) => reply))).toMatchObject({
    status: 429,
    body: { message: expect.stringContaining('at most 200000 bytes') },
  });
  await owner.upload('/own.bin', Buffer.alloc(90_000));

  for (const upload of stalled) upload.abort();
  await vi.waitFor(async () => {
    const again = openUpload(server, token, 'd', Buffer.alloc(90_000));
    expect((await again.finish('')).status).toBe(200);
  }, 20_000);
});

test('so do resumable uploads that would each replace one file', async () => {
  const { owner, upload, begin } = await setUp(1000);
  await unwrap(owner.client.workspaces.saveSettings({ versions: false }));
  await upload('/a.txt', 'x'.repeat(900));
  const statuses = [];
  for (let nth = 0; nth < 3; nth++) statuses.push((await begin(900)).status);
  expect(statuses).toEqual([201, 201, 413]);
});

test('a caller has at most 1,000 unfinished resumable uploads', async () => {
  const { begin, files } = await setUp(10_000);
  const id = (await begin(1)).headers.get('location').split('/').at(-1);
  const { db } = server.deps;
  const row = await db.selectFrom('uploads').selectAll().where('id', '=', id).executeTakeFirst();
  const copies = Array.from({ length: 999 }, (_, nth) => ({ ...row, id: `${id}-${nth}` }));
  await db.insertInto('uploads').values(copies).execute();

  expect((await begin(1)).body.message).toContain('at most 1000 unfinished');
  await unwrap(files.cancelUpload(id));
  expect((await begin(1)).status).toBe(201);
});

test('a resumable upload cannot be cut into any number of parts', async () => {
  const { begin, append, blobsAdded } = await setUp(10_000);
  const begun = await begin(10_000);
  for (let offset = 0; offset < 100; offset++) await append(begun, offset, 'x');
  expect((await append(begun, 100, 'x')).body.message).toContain('Send larger parts');
  expect(await blobsAdded()).toBe(100);
  expect((await append(begun, 100, 'x'.repeat(5000))).status).toBe(204);
});

test('a quota limits files, folders and versions, and what is past it can still be tidied', async () => {
  const { owner, files, upload, begin } = await setUp(1_000_000);
  await fillFolder(server, owner.workspace.id, '/customer/many', 19_998);
  const last = await upload('/a.txt', '');

  const full = {
    code: 'quota_exceeded',
    message: expect.stringContaining('at most 20000 files'),
    details: { reason: 'too_many', value: 20_000 },
  };
  expect((await files.create({ path: '/b.txt' })).error).toEqual(full);
  expect((await files.create({ path: '/folder' })).error).toEqual(full);
  expect((await files.saveAsNew({ uuid: last.uuid, content: '' })).error).toEqual(full);
  expect((await begin(1)).body).toEqual(full);

  const extra = await owner.upload('/customer/past.txt');
  await unwrap(files.overwrite({ uuid: last.uuid, content: 'saved' }));
  await unwrap(files.move({ uuid: last.uuid, newPath: '/many/a.txt' }));
  await unwrap(files.trash(last));
  await unwrap(files.restore(last));
  for (const file of [last, extra]) {
    await unwrap(files.trash(file));
    await unwrap(files.purge(file));
  }
  await upload('/b.txt');
});
