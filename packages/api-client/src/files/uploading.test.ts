import { openAsBlob } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { createCdnClient } from '../index';

const server = serverForTests();
const cut = () => Promise.reject(new TypeError('fetch failed'));
const small = () => ({ file: new Blob(['x']), name: 'a.txt' });

/** A client whose POSTs meet these faults, one each. A fault is given a way to send the request. */
function filesMeeting(owner, ...faults) {
  return createCdnClient({
    baseUrl: server.url,
    getToken: () => owner.mintToken(),
    fetch(url, init) {
      const fault = init.method === 'POST' && faults.shift();
      return fault ? fault(() => fetch(url, init)) : fetch(url, init);
    },
  }).files;
}

test('goes into its parent, wherever that is now, with its own date', async () => {
  const { files } = await workspaceOwner(server);
  const { data: folder } = await files.create({ path: '/old', kind: 'folder' });
  await files.moveFolder({ oldPath: '/old', newPath: '/new' });
  const file = new File(['x'], 'a.txt', { lastModified: 1e12 });
  const upload = (more?) => files.upload({ file, parent: folder.uuid, folder: 'sub', ...more });

  expect((await upload()).data).toMatchObject({
    path: '/new/sub/a.txt',
    modifiedAt: new Date(1e12),
  });
  expect((await upload({ modifiedAt: new Date(5) })).data.modifiedAt).toEqual(new Date(5));
  expect((await upload({ ifTaken: 'fail' })).error.code).toBe('path_taken');
  expect((await upload({ keepBoth: true })).data.name).toBe('a (2).txt');
});

test('waits out a cut, a 502 and a Retry-After, and says that it is waiting', async () => {
  const owner = await workspaceOwner(server);
  let mayComeAt = 0;
  const files = filesMeeting(
    owner,
    () => {
      mayComeAt = Date.now() + 950;
      return new Response('', { status: 429, headers: { 'retry-after': '1' } });
    },
    () => (Date.now() < mayComeAt ? new Response('', { status: 403 }) : cut()),
    () => new Response('<h1>Bad Gateway</h1>', { status: 502 }),
  );
  const said = [];
  expect((await files.upload(small(), { onWaiting: (it) => said.push(it) })).ok).toBe(true);
  expect(said).toEqual([true, true, true, false]);
});

test.each([
  ['small', 1],
  ['large', 9 * 2 ** 20],
])('a lost reply to a %s upload makes one version, whoever retries', async (_, size) => {
  const owner = await workspaceOwner(server);
  const loseReply = (send) => send().then(cut);
  const files = filesMeeting(owner, loseReply, loseReply);
  const upload = { file: new Blob([Buffer.alloc(size)]), name: 'a.txt' };

  expect((await files.upload(upload, { retryFor: 0 })).error.code).toBe('network');
  expect((await files.upload(upload)).data.version).toBe(1);
  expect((await files.unfinishedUploads()).data).toEqual([]);
  // Once it has succeeded, the same object is a new upload.
  expect((await files.upload(upload)).data.version).toBe(2);
});

test('can be cancelled while it waits', async () => {
  const files = filesMeeting(await workspaceOwner(server), cut);
  const controller = new AbortController();
  const options = { signal: controller.signal, onWaiting: () => controller.abort() };
  expect((await files.upload(small(), options)).error.code).toBe('aborted');
});

test.each([1, 9 * 2 ** 20])(
  'a file of %i bytes that has changed fails, and says so',
  async (size) => {
    const { files } = await workspaceOwner(server);
    const path = join(server.dataDir, 'chosen');
    await writeFile(path, Buffer.alloc(size));
    const file = await openAsBlob(path);
    await writeFile(path, 'changed');
    expect((await files.upload({ file, name: 'a.bin' })).error.code).toBe('file_changed');
  },
);

test.each([
  [Number.POSITIVE_INFINITY, [17]],
  [16, [17, 16, 1]],
])('atOnce, behind a proxy that takes %d MiB, sends %j', async (limit, expected) => {
  const owner = await workspaceOwner(server);
  const sizes = [];
  const { files } = createCdnClient({
    baseUrl: server.url,
    getToken: () => owner.mintToken(),
    async fetch(url, init) {
      if (init.method !== 'PATCH') return fetch(url, init);
      const body = await new Response(init.body).blob();
      sizes.push(body.size / 2 ** 20);
      return sizes.at(-1) > limit
        ? new Response('', { status: 413 })
        : fetch(url, { ...init, body });
    },
  });
  const file = new File([new Uint8Array(17 * 2 ** 20)], 'a.bin');
  expect((await files.upload({ file, atOnce: true })).data.size).toBe(file.size);
  expect(sizes).toEqual(expected);
});
