import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { photo } from '../../../../testing/images';
import { serverForTests } from '../../../../testing/server';
import { MAX_LINGERING_BYTES } from './cache/memory-cache';
import { holdNextRead, watchReads } from './testing/blob-reads';
import { CHROME_ACCEPT, get, open, ownerWith } from './testing/requests';

const server = serverForTests({ TRANSFORM_CONCURRENCY: '1', TRANSFORM_QUEUE: '0' });
const patiently = { timeout: 20_000 };

function recordHits(server) {
  const hits = [];
  const record = (hit) => hits.push(hit);
  server.deps.events.on('hit', record);
  onTestFinished(() => {
    server.deps.events.off('hit', record);
  });
  return hits;
}

test('a hundred requests for one new variant cause one transform', async () => {
  const { url } = await (await ownerWith(server)).upload('/a.jpg', await photo());
  const reads = watchReads(server);
  const responses = await Promise.all(
    Array.from({ length: 100 }, (_, index) => get(`${url}&w=300&visitor=${index}`)),
  );
  expect(reads).toHaveBeenCalledOnce();
  expect(responses.filter(({ status }) => status === 200)).toHaveLength(100);
  expect(responses.filter(({ cache }) => cache === 'MISS')).toHaveLength(1);
});

test('a full queue refuses transforms, and holds up nothing else', async () => {
  const { upload } = await ownerWith(server);
  const [{ url }, text] = [await upload('/a.jpg', await photo()), await upload('/a.txt')];
  const chrome = { accept: CHROME_ACCEPT };
  await get(`${url}&w=10`);
  const { started, release } = holdNextRead(server);
  const slow = get(`${url}&w=20`);
  await started;

  expect(await get(`${url}&w=30`)).toMatchObject({ status: 503, headers: { 'retry-after': '2' } });
  expect(await get(`${url}&w=10`)).toMatchObject({ status: 200, cache: 'HIT' });
  expect(await get(text.url)).toMatchObject({ status: 200, cache: 'MISS' });
  expect(await get(url, chrome)).toMatchObject({ status: 200, type: 'image/jpeg' });

  release();
  expect([(await slow).status, (await get(`${url}&w=30`)).status]).toEqual([200, 200]);
  expect((await get(url, chrome)).type).toBe('image/avif');
});

test('a request stops waiting for a transform that is past its time', async () => {
  const { url } = await (await ownerWith(server)).upload('/a.jpg', await photo());
  const { config } = server.deps;
  const { transformTimeout } = config;
  const { started, release } = holdNextRead(server);
  config.transformTimeout = 0.01;
  const [late] = await Promise.all([get(`${url}&w=20`), started]);
  config.transformTimeout = transformTimeout;
  expect(late).toMatchObject({ status: 503, headers: { 'retry-after': '2' } });
  release();
  expect(await get(`${url}&w=20`)).toMatchObject({ status: 200, cache: 'HIT' });
});

describe("a workspace's queue of variants", () => {
  const server = serverForTests({ TRANSFORM_CONCURRENCY: '1' });

  /** Asks for a file that no queue holds up. Requests that were sent before it are queued by then. */
  async function afterQueueing(owner) {
    await get((await owner.upload('/marker.bin')).url);
  }

  test.each([
    ['images', '/a.jpg', photo, '&w=50'],
    ['scripts', '/a.js', () => 'let a   =   1', ''],
  ])(
    'of %s lets a neighbour go next, and drops what its visitor left',
    async (_, path, make, query) => {
      const [busy, quiet] = [
        await ownerWith(server, { minify: true }),
        await ownerWith(server, { minify: true }),
      ];
      const files = [];
      for (const owner of [busy, busy, busy, busy, quiet])
        files.push(await owner.upload(path, await make()));
      const [first, left, ...others] = files.map(({ url }) => url + query);
      const [hits, { started, release }] = [recordHits(server), holdNextRead(server)];
      const served = [get(first)];
      await started;
      const impatient = request(left).end();
      served.push(...others.map((url) => get(url)));
      await afterQueueing(quiet);
      await once(impatient.destroy(), 'error');
      const delivered = () =>
        hits
          .filter((hit) => hit.path === path)
          .map(
            ({ workspaceId, status }) =>
              `${workspaceId === busy.workspace.id ? 'busy' : 'quiet'} ${status}`,
          );
      await expect.poll(delivered, patiently).toEqual(['busy 499']);

      // In the order of their reads, since a response may overtake the one before it.
      const reads = watchReads(server).mockClear();
      release();
      await Promise.all(served);
      expect(delivered().sort()).toEqual([
        'busy 200',
        'busy 200',
        'busy 200',
        'busy 499',
        'quiet 200',
      ]);
      const { blobId } = await server.deps.db
        .selectFrom('versions')
        .select('blobId')
        .where('id', '=', files.at(-1).uuid)
        .executeTakeFirst();
      expect(reads.mock.calls.map(([id]) => id === blobId)).toEqual([true, false, false]);
    },
  );
});

test('files are streamed while slow clients hold too many that have left the cache', async () => {
  const { upload, http } = await ownerWith(server);
  const bytes = randomBytes(4 * 1024 * 1024);
  const { uuid, url } = await upload('/a.bin', bytes);
  await get(url);
  // No kernel buffers this much, so the last of a connection's responses is sure to wait.
  const stalled = [];
  for (let n = 0; n < MAX_LINGERING_BYTES / 2 / bytes.length; n++) {
    const socket = connect(server.deps.config.cdnPort, '127.0.0.1');
    socket.write(`GET /${uuid} HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(10));
    stalled.push(socket);
    await once(socket, 'readable');
    await http('POST /cdn/purge', {});
  }

  const streamed = await get(url);
  expect([streamed.cache, streamed.bytes.equals(bytes)]).toEqual(['BYPASS', true]);
  for (const socket of stalled) socket.destroy();
  await expect.poll(async () => (await get(url)).cache, patiently).toBe('HIT');
});

test('a connection goes on after a cached file, whether or not its request had a body', async () => {
  const { uuid, url } = await (await ownerWith(server)).upload('/a.txt');
  await get(url);
  const hits = recordHits(server);
  const socket = connect(server.deps.config.cdnPort, '127.0.0.1').resume();
  const head = `GET /${uuid} HTTP/1.1\r\nHost: localhost\r\n`;
  const body = 'x'.repeat(0x100000);
  const endings = [
    '\r\n',
    '\r\n',
    `Content-Length: ${body.length}\r\n\r\n${body}`,
    `Transfer-Encoding: chunked\r\n\r\n100000\r\n${body}\r\n0\r\n\r\n`,
    'Connection: close\r\n\r\n',
  ];
  const closed = once(socket, 'close');
  for (const [index, ending] of endings.entries()) {
    socket.write(head + ending);
    await expect.poll(() => hits.length, patiently).toBe(index + 1);
  }
  await closed;
  expect(hits.map(({ cache }) => cache)).toEqual(endings.map(() => 'HIT'));
});

describe('a client that leaves', () => {
  const SIZE = 32 * 1024 * 1024;
  const largeFile = async () => (await ownerWith(server)).upload('/a.bin', Buffer.alloc(SIZE));
  const streamsOf = (reads) => Promise.all(reads.mock.results.map(({ value }) => value));

  test('midway has its file closed, and is counted for what was sent', async () => {
    const { url } = await largeFile();
    const [reads, hits] = [watchReads(server), recordHits(server)];
    const response = await open(url);
    await once(response, 'readable');
    response.destroy();

    await expect.poll(() => hits, patiently).toHaveLength(1);
    expect(hits[0].sentBytes).toBeLessThan(SIZE / 2);
    const [stream] = await streamsOf(reads);
    await expect.poll(() => stream.closed, patiently).toBe(true);
  });

  test('with requests still queued on its connection has all their files closed', async () => {
    const { uuid, url } = await largeFile();
    await get(url, {}, 'HEAD');
    const [reads, hits] = [watchReads(server), recordHits(server)];
    const socket = connect(server.deps.config.cdnPort, '127.0.0.1');
    socket.write(`GET /${uuid} HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(3));
    await expect.poll(() => reads.mock.calls, patiently).toHaveLength(3);
    const streams = await streamsOf(reads);
    socket.destroy();

    await expect.poll(() => streams.every(({ closed }) => closed), patiently).toBe(true);
    await expect.poll(() => hits, patiently).toHaveLength(3);
  });

  test('during a transform spoils it for nobody else', async () => {
    const { url } = await (await ownerWith(server)).upload('/a.jpg', await photo());
    const [hits, { started, release }] = [recordHits(server), holdNextRead(server)];
    const impatient = request(`${url}&w=50`).end();
    await started;
    await once(impatient.destroy(), 'error');
    await get(`${server.cdnUrl}/healthz`);

    const patient = get(`${url}&w=50`);
    release();
    const { status, bytes } = await patient;
    expect(status).toBe(200);
    const sent = () => hits.map(({ sentBytes }) => sentBytes).sort();
    await expect.poll(sent, patiently).toEqual([0, bytes.length]);
  });
});

test('each request that resolves to a workspace is reported once, as its client saw it', async () => {
  const { upload, files, workspace } = await ownerWith(server, { minify: true });
  const image = await upload('/media/a.jpg', await photo());
  const styles = await upload('/a.css', 'a {  top: 0  }');
  const video = await upload('/a.mp4', randomBytes(5_000_000));
  const media = (await files.get({ path: '/media' })).data;
  const inMedia = { folderIds: [workspace.id, media.uuid] };
  const hits = recordHits(server);
  await get(`${server.cdnUrl}/nobody/a.txt`);

  const expected = [];
  for (const [url, hit, headers, method = 'GET'] of [
    [
      `${image.url}&w=50`,
      { ...inMedia, path: image.path, kind: 'image', originalBytes: image.size },
    ],
    [`${image.url}&w=50`, { kind: 'image', originalBytes: image.size }],
    [`${image.url}&w=50`, {}, {}, 'HEAD'],
    [`${image.url}&w=0`, { path: image.path }],
    [image.url, {}],
    [image.url, {}, { 'if-none-match': '*' }],
    [styles.url, { originalBytes: styles.size }],
    [video.url, {}],
    [video.url, {}, { range: 'bytes=0-9' }],
    [image.latestUrl.replace('a.jpg', 'b.jpg?x=1'), { ...inMedia, path: '/media/b.jpg' }],
  ]) {
    const { status, cache, bytes } = await get(url, headers, method);
    const usual = {
      workspaceId: workspace.id,
      host: 'localhost',
      kind: 'file',
      originalBytes: null,
    };
    expected.push({ ...usual, method, status, cache, sentBytes: bytes.length, ...hit });
  }
  await expect.poll(() => hits, patiently).toMatchObject(expected);
});
