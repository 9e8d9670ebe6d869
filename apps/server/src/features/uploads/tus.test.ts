import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCdnClient } from '@stowage/api-client';
import { describe, expect, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { DAY, MINUTE } from '../../base/clock';

const MB = 1024 * 1024;
const server = serverForTests({ MAX_FILE_SIZE: '40MB' });
const CHUNK_TYPE = { 'content-type': 'application/offset+octet-stream' };

async function storedBlobs() {
  const ids = [];
  for await (const page of server.deps.blobs.list()) ids.push(...page);
  return ids.sort();
}

/** Speaks tus by hand, as a customer. */
async function speaker(owner, tokenRequest?) {
  const customer = await owner.customer({ root: '/c', ...tokenRequest });
  const headers = { authorization: `Bearer ${customer.token}`, 'tus-resumable': '1.0.0' };
  const send = (method, path, more?, body?) =>
    fetch(server.url + path, { method, headers: { ...headers, ...more }, body });
  const create = (size, filename = 'résumé.txt') =>
    send('POST', '/v1/cdn/storage/tus', {
      'upload-length': size,
      'upload-metadata': `filename ${Buffer.from(filename).toString('base64')},path ${btoa('/in')}`,
    });
  return {
    ...customer,
    headers,
    send,
    create,
    begin: async (size) => (await create(size)).headers.get('location'),
    patch: (url, offset, text) =>
      send('PATCH', url, { ...CHUNK_TYPE, 'upload-offset': offset }, text),
    offsetOf: async (url) => Number((await send('HEAD', url)).headers.get('upload-offset')),
  };
}

test('describes itself', async () => {
  const { headers } = await fetch(`${server.url}/v1/cdn/storage/tus`, { method: 'OPTIONS' });
  expect(headers.get('tus-extension')).toBe('creation,termination,expiration');
});

test('refuses another version or content type with the status that tus names', async () => {
  const { begin, send } = await speaker(await workspaceOwner(server));
  const url = await begin(5);
  const { status, headers } = await send('HEAD', url, { 'tus-resumable': '0.2.2' });
  expect([status, headers.get('tus-version')]).toEqual([412, '1.0.0']);
  expect((await send('PATCH', url, { 'upload-offset': 0 }, 'hello')).status).toBe(415);
});

test('goes on after a restart, and the last PATCH answers with the file in place', async () => {
  const { begin, patch, offsetOf, contents, files } = await speaker(await workspaceOwner(server));
  const url = await begin(11);
  await patch(url, 0, 'hello');
  await server.restart();

  expect([await offsetOf(url), await contents()]).toEqual([5, []]);
  expect((await patch(url, 3, 'lo world')).status).toBe(409);
  expect((await patch(url, 5, ' world and more')).status).toBe(413);
  expect((await patch(url, 5, ' world')).status).toBe(204);
  expect((await patch(url, 11, '')).status).toBe(204);
  expect(await contents()).toEqual(['/in/résumé.txt@1']);
  expect(await (await fetch((await files.get({ path: '/in/résumé.txt' })).data.url)).text()).toBe(
    'hello world',
  );
  expect(await server.deps.db.selectFrom('looseBlobs').select('id').execute()).toEqual([]);
});

test('keeps what arrived before a connection dropped', async () => {
  const { begin, headers, offsetOf } = await speaker(await workspaceOwner(server));
  const url = await begin(40 * MB);
  const sending = request(server.url + url, {
    method: 'PATCH',
    headers: { ...headers, ...CHUNK_TYPE, 'upload-offset': 0 },
  });
  sending.on('error', () => {});
  // More than the sockets' buffers hold, so some of it has been read when this is done.
  await new Promise((written) => sending.write(Buffer.alloc(30 * MB), written));
  sending.destroy();
  await vi.waitFor(async () => expect(await offsetOf(url)).toBeGreaterThan(0), 20_000);
});

test('a server that is told to stop keeps what has arrived of a request, and nothing else', async () => {
  const { begin, headers, offsetOf, send } = await speaker(await workspaceOwner(server));
  const url = await begin(40 * MB);
  const before = await storedBlobs();
  const sending = request(server.url + url, {
    method: 'PATCH',
    headers: { ...headers, ...CHUNK_TYPE, 'upload-offset': 0 },
  });
  sending.on('error', () => {}).on('response', () => sending.destroy());
  await new Promise((written) => sending.write(Buffer.alloc(30 * MB), written));
  await server.restart();

  expect(await offsetOf(url)).toBe(30 * MB);
  await send('DELETE', url);
  expect(await storedBlobs()).toEqual(before);
});

test('a server that is told to stop while it joins the parts keeps them for the next', async () => {
  const { begin, patch, offsetOf, files } = await speaker(await workspaceOwner(server));
  const url = await begin(11);
  const before = await storedBlobs();
  await patch(url, 0, 'hello');
  const read = vi.spyOn(server.deps.blobs, 'read').mockImplementationOnce(async function* () {
    for (;;) yield await sleep(10, Buffer.alloc(1));
  });
  const joining = patch(url, 5, ' world');
  await vi.waitFor(() => expect(read).toHaveBeenCalled(), 20_000);
  await server.restart();

  expect([(await joining).status, await offsetOf(url)]).toEqual([503, 10]);
  await patch(url, 10, 'd');
  const { data: entry } = await files.get({ path: '/in/résumé.txt' });
  expect(await (await fetch(entry.url)).text()).toBe('hello world');
  expect(await storedBlobs()).toHaveLength(before.length + 1);
});

test('is listed, to its owner alone, at the path where it would now go', async () => {
  const owner = await workspaceOwner(server);
  const { begin, patch, files } = await speaker(owner);
  await files.create({ path: '/in', kind: 'folder' });
  await patch(await begin(1), 0, 'x');
  const url = await begin(5);
  await patch(url, 0, 'he');
  await files.moveFolder({ oldPath: '/in', newPath: '/moved' });

  const id = url.split('/').at(-1);
  expect((await files.unfinishedUploads()).data).toEqual([
    { id, path: '/moved/résumé.txt', size: 5, received: 2, expiresAt: expect.any(Date) },
  ]);
  const other = await speaker(owner, { subject: 'other' });
  expect((await other.files.unfinishedUploads()).data).toEqual([]);

  // Where the folder has gone is no longer the caller's to know.
  await owner.files.moveFolder({ oldPath: '/c/moved', newPath: '/elsewhere' });
  expect((await files.unfinishedUploads()).data).toMatchObject([{ path: '/in/résumé.txt' }]);
  await files.cancelUpload(id);
  expect((await files.unfinishedUploads()).data).toEqual([]);
});

test('a part that cannot be stored is not blamed on the client, and is read to its end', async () => {
  const { begin, headers } = await speaker(await workspaceOwner(server));
  const url = await begin(40 * MB);
  vi.spyOn(server.deps.blobs, 'put').mockImplementationOnce(async (_id, content) => {
    for await (const _chunk of content) throw Object.assign(new Error('Full'), { code: 'ENOSPC' });
  });
  const sending = request(server.url + url, {
    method: 'PATCH',
    headers: { ...headers, ...CHUNK_TYPE, 'upload-offset': 0 },
  });
  // A browser reads no reply before it has sent everything.
  const [[reply]] = await Promise.all([
    once(sending, 'response'),
    once(sending.end(Buffer.alloc(30 * MB)), 'finish'),
  ]);
  expect(reply.resume().statusCode).toBe(507);
});

test('an empty file is made at once', async () => {
  const { create, contents } = await speaker(await workspaceOwner(server));
  expect((await create(0)).status).toBe(201);
  expect(await contents()).toEqual(['/in/résumé.txt@1']);
});

test('refuses at creation what it would refuse in the end', async () => {
  const owner = await workspaceOwner(server);
  const { create } = await speaker(owner, { allowedTypes: ['txt'] });
  const reader = await speaker(owner, { permissions: ['files:read'] });
  const replies = [
    await create(41 * MB),
    await create(1, 'a.exe'),
    await create(1, '..'),
    await create('many'),
    await reader.create(1),
  ];
  expect(replies.map(({ status }) => status)).toEqual([413, 415, 400, 400, 403]);
  expect(await replies[0].json()).toMatchObject({ code: 'too_large' });
});

test('reserves the quota until it is ended, finished or has expired', async () => {
  const owner = await workspaceOwner(server);
  const { begin, create, send, patch, upload } = await speaker(owner, { quota: 10 });
  const url = await begin(6);
  expect((await create(5)).status).toBe(413);
  await expect(upload('/a.txt', '12345')).rejects.toMatchObject({ status: 413 });

  await send('DELETE', url);
  expect((await patch(await begin(6), 0, '123456')).status).toBe(204);
  const last = await begin(4);
  server.skip(DAY);
  const later = await speaker(owner, { quota: 10 });
  expect([(await later.send('HEAD', last)).status, (await later.create(4)).status]).toEqual([
    404, 201,
  ]);
  server.skip(-DAY);
});

test('follows its private folder when that is renamed meanwhile', async () => {
  const owner = await workspaceOwner(server);
  await owner.files.create({ path: '/in' });
  await owner.files.setAccess({ path: '/in', access: 'private' });
  const { begin, patch } = await speaker(owner, { root: '/' });
  const url = await begin(1);
  await owner.files.moveFolder({ oldPath: '/in', newPath: '/renamed' });
  await patch(url, 0, 'x');
  expect((await owner.files.get({ path: '/renamed/résumé.txt' })).data.private).toBe(true);
});

test('without versions, may take over the room of the file that it replaces', async () => {
  const owner = await workspaceOwner(server);
  await owner.client.workspaces.saveSettings({ versions: false });
  const { begin, patch, create, upload } = await speaker(owner, { quota: 10 });
  await upload('/in/résumé.txt', '12345678');
  expect((await create(8, 'other.txt')).status).toBe(413);
  expect((await patch(await begin(8), 0, 'abcdefgh')).status).toBe(204);
});

test('belongs to its subject and root alone', async () => {
  const owner = await workspaceOwner(server);
  const url = await (await speaker(owner)).begin(1);
  for (const other of [
    await speaker(owner, { root: '/d' }),
    await speaker(owner, { subject: 'other' }),
    await speaker(await workspaceOwner(server)),
  ]) {
    const replies = [
      await other.send('HEAD', url),
      await other.patch(url, 0, 'x'),
      await other.send('DELETE', url),
      await other.send('GET', `${url}/entry`),
      await other.send('GET', `${url}/parts`),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
  }
});

describe('the client', () => {
  const bytes = randomBytes(34 * MB);
  const upload = () => ({ file: new Blob([bytes]), name: 'big.bin' });

  /** A client that calls `before` ahead of each PATCH, with its number. */
  function clientOf(owner, before, tokenRequest?) {
    const offsets = [];
    const { files } = createCdnClient({
      baseUrl: server.url,
      getToken: () => owner.mintToken({ root: '/c', ...tokenRequest }),
      async fetch(url, init) {
        if (init.method === 'PATCH') await before(offsets.push(init.headers['upload-offset'] / MB));
        return fetch(url, init);
      },
    });
    return { files, offsets };
  }

  test('goes on from where it was after the token expires, the network drops and the server restarts', async () => {
    const faults = {
      2: () => server.skip(16 * MINUTE),
      4: () => Promise.reject(new TypeError('fetch failed')),
      5: () => server.restart(),
    };
    const { files, offsets } = clientOf(await workspaceOwner(server), (nth) => faults[nth]?.());
    const { data: entry } = await files.upload(upload());

    expect(offsets.slice(0, 5)).toEqual([0, 16, 16, 32, 32]);
    expect(Math.min(...offsets.slice(3))).toBe(32);
    expect(Buffer.from(await (await fetch(entry.url)).arrayBuffer()).equals(bytes)).toBe(true);
  });

  test('gives the quota back when it is cancelled', async () => {
    const controller = new AbortController();
    const { files } = clientOf(
      await workspaceOwner(server),
      (nth) => nth === 2 && controller.abort(),
      { quota: bytes.length },
    );
    expect((await files.upload(upload(), { signal: controller.signal })).error.code).toBe(
      'aborted',
    );
    await vi.waitFor(
      async () =>
        expect((await files.saveAsNew({ path: '/a.txt', content: 'x' })).status).toBe(201),
      20_000,
    );
  });

  test('goes on in a new client with the same file, and never with another', async () => {
    const owner = await workspaceOwner(server);
    const chosen = (content) => ({ file: new File([content], 'big.bin', { lastModified: 1000 }) });
    const cut = clientOf(owner, (nth) => nth > 1 && Promise.reject(new TypeError('fetch failed')));
    expect((await cut.files.upload(chosen(bytes), { retryFor: 0 })).error.code).toBe('network');

    const twin = Buffer.from(bytes);
    twin[5 * MB] ^= 1;
    for (const [content, offsets] of [
      [twin, [0, 16, 32]],
      [bytes, [16, 32]],
    ]) {
      const later = clientOf(owner, () => {});
      const { data: entry } = await later.files.upload(chosen(content));
      expect(later.offsets).toEqual(offsets);
      expect(entry.etag).toBe(createHash('sha256').update(content).digest('hex').slice(0, 32));
    }
    expect((await cut.files.unfinishedUploads()).data).toEqual([]);
  });

  test('keeps its bytes when its folder is deleted, and goes on once that is restored', async () => {
    const owner = await workspaceOwner(server);
    const { data: folder } = await owner.files.create({ path: '/c/in', kind: 'folder' });
    const selection = { uuids: [folder.uuid] };
    const { files, offsets } = clientOf(
      owner,
      (nth) => nth === 2 && owner.files.bulk({ action: 'trash', selection }),
      { public: true },
    );
    const big = { ...upload(), parent: folder.uuid };
    expect((await files.upload(big)).error.code).toBe('not_found');

    await owner.files.bulk({ action: 'restore', selection });
    expect((await files.upload(big)).data).toMatchObject({ path: '/in/big.bin', size: 34 * MB });
    expect(offsets).toEqual([0, 16, 32, 34 - 1 / MB]);
  });

  test('does not go on with an upload whose folder is gone', async () => {
    const owner = await workspaceOwner(server);
    const { data: folder } = await owner.files.create({ path: '/in', kind: 'folder' });
    const file = new File([bytes.subarray(0, 9 * MB)], 'big.bin');
    const cut = clientOf(owner, () => Promise.reject(new TypeError('fetch failed')), { root: '/' });
    await cut.files.upload({ file, folder: '/in' }, { retryFor: 0 });
    await owner.files.bulk({ action: 'trash', selection: { uuids: [folder.uuid] } });
    const { files } = clientOf(owner, () => {}, { root: '/' });
    expect((await files.upload({ file, folder: '/in' })).data.path).toBe('/in/big.bin');
  });

  test('gives the true result when a proxy gives up on the joining', async () => {
    const owner = await workspaceOwner(server);
    const { read } = server.deps.blobs;
    let [giveUp, goOn] = [];
    const gaveUp = new Promise((resolve) => (giveUp = resolve));
    vi.spyOn(server.deps.blobs, 'read').mockImplementationOnce(async (...args) => {
      giveUp(new Response('', { status: 504 }));
      await new Promise((resolve) => (goOn = resolve));
      return read(...args);
    });
    const { files } = createCdnClient({
      baseUrl: server.url,
      getToken: () => owner.mintToken(),
      fetch(url, init) {
        if (init.method === 'HEAD') setTimeout(goOn, 200);
        return init.method === 'PATCH'
          ? Promise.race([fetch(url, init), gaveUp])
          : fetch(url, init);
      },
    });
    expect((await files.upload(upload())).ok).toBe(true);
    expect(await owner.contents()).toEqual(['/big.bin@1']);
  });

  test('reports a refusal as it is', async () => {
    const { files } = clientOf(await workspaceOwner(server), () => {}, { quota: 1 });
    expect(await files.upload(upload())).toMatchObject({
      status: 413,
      error: { code: 'quota_exceeded' },
    });
  });
});
