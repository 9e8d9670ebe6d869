import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { parse } from 'content-disposition';
import { expect, onTestFinished, test, vi } from 'vitest';
import { photo } from '../../../../testing/images';
import { workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { MINUTE } from '../base/clock';
import { metadataOf } from '../media/testing/pixels';
import { get, ownerWith } from './testing/requests';

const server = serverForTests();
const textAt = async (url, headers?) => (await fetch(url, { headers })).text();
const statusAt = async (url, init?) => (await fetch(url, init)).status;

test('a uuid serves its version, and a path the newest', async () => {
  const { upload, files, workspace } = await workspaceOwner(server);
  const [first, second] = [await upload('/a b/c.txt', 'one'), await upload('/a b/c.txt', 'two')];
  expect(first.latestUrl).toBe(`${server.cdnUrl}/${workspace.path}/a%20b/c.txt`);
  expect([await textAt(first.url), await textAt(first.latestUrl)]).toEqual(['one', 'two']);

  await files.trash(second);
  expect([await statusAt(second.url), await textAt(first.latestUrl)]).toEqual([404, 'one']);
  await files.trashFolder('/a b');
  expect([await statusAt(first.url), await statusAt(first.latestUrl)]).toEqual([404, 404]);
});

test('answers what it cannot serve with a 4xx', async () => {
  const { upload, workspace } = await workspaceOwner(server);
  const { url } = await upload('/docs/a.txt');
  const base = `${server.cdnUrl}/${workspace.path}`;
  expect(await statusAt(url, { method: 'POST' })).toBe(405);
  expect(await statusAt(`${base}/%E0%A4`)).toBe(400);
  for (const missing of [
    server.cdnUrl,
    base,
    `${base}/docs`,
    `${base}/docs%2Fa.txt`,
    `${base}/%00`,
    `${server.cdnUrl}/${workspace.id}`,
  ]) {
    expect(await statusAt(missing), missing).toBe(404);
  }
});

test('follows HTTP: HEAD, validators and ranges', async () => {
  const { url } = await (await workspaceOwner(server)).upload('/clip.mp4', '0123456789');
  const { headers } = await fetch(url, { method: 'HEAD' });
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'video/mp4',
    'content-length': '10',
    'cache-control': 'public, max-age=60',
    'access-control-allow-origin': '*',
    'x-content-type-options': 'nosniff',
  });
  expect(await statusAt(url, { headers: { 'if-none-match': headers.get('etag') } })).toBe(304);
  expect(await textAt(url, { range: 'bytes=2-4' })).toBe('234');
  expect(await textAt(url, { range: 'bytes=-2' })).toBe('89');
  expect((await get(url, { range: 'bytes=-65536' })).headers['content-range']).toBe('bytes 0-9/10');
  expect(await textAt(url, { range: 'bytes=2-4', 'if-range': '"old"' })).toBe('0123456789');
  expect(await statusAt(url, { headers: { range: 'bytes=10-' } })).toBe(416);
});

test.each(['page.html', 'icon.svg', 'feed.xml'])('%s is sandboxed', async (name) => {
  const { url } = await (await workspaceOwner(server)).upload(`/${name}`);
  expect((await fetch(url)).headers.get('content-security-policy')).toBe('sandbox');
});

test.each([
  ['/a.cjs', 'text', 'text/javascript; charset=utf-8'],
  ['/a.JFIF', 'text', 'image/jpeg'],
  ['/a.py', 'text', 'text/plain; charset=utf-8'],
  ['/a.ts', 'text', 'text/plain; charset=utf-8'],
  ['/base64.ts', 'text', 'text/plain; charset=utf-8'],
  ['/clip.ts', 'G\0', 'video/mp2t'],
  ['/.well-known/apple-app-site-association', '{}', 'application/json; charset=utf-8'],
])('%s is served with a type that browsers can use', async (path, content, type) => {
  const { url } = await (await workspaceOwner(server)).upload(path, content);
  expect((await get(url)).type).toBe(type);
});

test('an .svgz is shown unpacked, and downloaded as it is', async () => {
  const svg = `<svg id="${randomBytes(200).toString('hex')}"/>`;
  const { url } = await (await workspaceOwner(server)).upload('/a.svgz', gzipSync(svg));
  expect(await textAt(url)).toBe(svg);
  expect(Buffer.from(await (await fetch(`${url}&download`)).arrayBuffer())).toEqual(gzipSync(svg));
});

test('slashes in a row count as one, under the same access', async () => {
  const { upload, customer, workspace } = await workspaceOwner(server);
  await upload('/css/site.css');
  await (await customer({ root: '/private' })).upload('/a.txt');
  const base = `${server.cdnUrl}/${workspace.path}`;
  expect(await statusAt(`${base}//css///site.css`)).toBe(200);
  expect(await statusAt(`${base}//private//a.txt`)).toBe(403);
});

test('holds a request to its preconditions', async () => {
  const { url } = await (await workspaceOwner(server)).upload('/a.txt');
  const { etag, 'last-modified': modified } = (await get(url)).headers;
  const longAgo = new Date(0).toUTCString();
  for (const [headers, status] of [
    [{ 'if-none-match': `"other", W/${etag}` }, 304],
    [{ 'if-modified-since': modified }, 304],
    [{ 'if-modified-since': longAgo }, 200],
    [{ 'if-none-match': '"other"', 'if-modified-since': modified }, 200],
    [{ 'if-match': etag }, 200],
    [{ 'if-match': '"other"' }, 412],
    [{ 'if-unmodified-since': longAgo }, 412],
    [{ range: 'bytes=0-1', 'if-range': etag }, 206],
  ]) {
    expect(await statusAt(url, { headers }), JSON.stringify(headers)).toBe(status);
  }
});

test.each([
  ['a rollback', (files, _older, newer) => files.trash(newer)],
  [
    'a move',
    async (files, older, newer) => {
      await files.move({ uuid: older.uuid, newPath: '/b.txt' });
      await files.move({ uuid: newer.uuid, newPath: '/c.txt' });
      await files.move({ uuid: older.uuid, newPath: '/a.txt' });
    },
  ],
])('a date gets no 304 once %s has put an older file at the path', async (_how, change) => {
  const { upload, files } = await workspaceOwner(server);
  const older = await upload('/a.txt', 'older');
  server.skip(MINUTE);
  const newer = await upload('/a.txt', 'newer');
  const since = (date) => get(newer.latestUrl, { 'if-modified-since': date });
  const { 'last-modified': modified } = (await get(newer.latestUrl)).headers;

  await change(files, older, newer);
  const reply = await since(modified);
  expect(reply).toMatchObject({ status: 200, text: 'older' });
  expect((await since(reply.headers['last-modified'])).status).toBe(304);
  server.skip(MINUTE);
  expect((await since(new Date(server.deps.clock.now()).toUTCString())).status).toBe(304);
});

test.each([
  ['a new version', ({ upload }) => upload('/a.txt', 'second')],
  [
    'an overwrite',
    ({ files }) => files.overwrite({ path: '/a.txt', version: 1, content: 'second' }),
  ],
  [
    'a delete and an upload',
    async ({ files, upload }, first) => {
      await files.trash(first);
      await upload('/a.txt', 'second');
    },
  ],
])('a date gets no 304 and no range after %s within its second', async (_how, change) => {
  const owner = await workspaceOwner(server);
  const now = vi.spyOn(server.deps.clock, 'now').mockReturnValue(server.deps.clock.now());
  onTestFinished(() => now.mockRestore());
  const first = await owner.upload('/a.txt', 'first');
  const date = (await get(first.latestUrl)).headers['last-modified'];

  await change(owner, first);
  for (const headers of [{ 'if-modified-since': date }, { 'if-range': date, range: 'bytes=2-' }]) {
    expect(await get(first.latestUrl, headers)).toMatchObject({ status: 200, text: 'second' });
  }
});

test('a download goes on by date only where its URL has one encoding', async () => {
  const { url } = await (await workspaceOwner(server)).upload('/a.txt', 'text '.repeat(100));
  async function resume(from) {
    const { headers } = await get(from, { 'accept-encoding': 'gzip' });
    return (await get(from, { range: 'bytes=9-', 'if-range': headers['last-modified'] })).status;
  }
  expect([await resume(url), await resume(`${url}&download`)]).toEqual([200, 206]);
});

test("a workspace's former path redirects, until it is taken back", async () => {
  const { upload, save, workspace } = await ownerWith(server);
  const url = `${(await upload('/a b/c#1.txt', 'moved')).latestUrl}?download`;
  await save({ path: 'renamed' });
  expect(await get(url)).toMatchObject({
    status: 302,
    headers: { location: '/renamed/a%20b/c%231.txt?download', 'cache-control': 'no-store' },
  });
  expect(await textAt(url)).toBe('moved');

  await save({ path: workspace.path });
  expect((await get(url)).status).toBe(200);
  expect(await textAt(`${server.cdnUrl}/renamed/a%20b/c%231.txt`)).toBe('moved');
});

test('answers a preflight and a health check', async () => {
  const { status, headers } = await get(`${server.cdnUrl}/any`, {}, 'OPTIONS');
  expect([status, headers['access-control-allow-headers']]).toEqual([204, '*']);
  expect(await statusAt(`${server.cdnUrl}/healthz`)).toBe(200);
});

test.each([
  ['from memory', 600_000, 'HIT'],
  ['past the cache', 5_000_000, 'BYPASS'],
])('a video can be sought in %s', async (_, size, cache) => {
  const video = randomBytes(size);
  const { url } = await (await workspaceOwner(server)).upload('/clip.mp4', video);
  expect((await get(url)).bytes.equals(video)).toBe(true);

  const probe = await get(url, { range: 'bytes=0-1' });
  expect(probe).toMatchObject({ status: 206, cache, bytes: video.subarray(0, 2) });
  const rest = await get(url, { range: 'bytes=1000-' });
  expect(rest.headers['content-range']).toBe(`bytes 1000-${size - 1}/${size}`);
  expect(rest.bytes.equals(video.subarray(1000))).toBe(true);
  expect((await get(url, {}, 'HEAD')).headers['content-length']).toBe(String(size));
});

test('an empty file is served', async () => {
  const { url } = await (await workspaceOwner(server)).upload('/empty.txt', '');
  for (const cache of ['MISS', 'HIT']) {
    expect(await get(url)).toMatchObject({ status: 200, text: '', cache });
  }
});

test.each(['灯泡.txt', 'Q3 #2 (50% off).txt', 'it\'s "done"?.txt'])(
  '%s is downloaded under its own name',
  async (name) => {
    const { latestUrl } = await (await workspaceOwner(server)).upload(`/${name}`);
    const { headers } = await get(`${latestUrl}?download`);
    expect(parse(headers['content-disposition'])).toMatchObject({
      type: 'attachment',
      parameters: { filename: name },
    });
  },
);

test('a logo is served at any size, until it is replaced', async () => {
  const { client } = await workspaceOwner(server);
  async function saveLogo() {
    const { data } = await client.workspaces.saveSettings({ logo: new Blob([await photo()]) });
    return `${server.cdnUrl}/logos/${data.logo}?w=100&h=100`;
  }
  const url = await saveLogo();
  expect(await metadataOf((await get(url)).bytes)).toMatchObject({ width: 100, height: 100 });
  expect(await statusAt(url.replace('logos', 'avatars'))).toBe(404);
  await saveLogo();
  expect(await statusAt(url)).toBe(404);
});

test('an avatar is served', async () => {
  const { client } = await workspaceOwner(server);
  await client.auth.saveProfile({ name: 'Test User', picture: new Blob([await photo()]) });
  const { profileId } = (await client.auth.me()).data;
  const { bytes } = await get(`${server.cdnUrl}/avatars/${profileId}?w=40&f=webp`);
  expect(await metadataOf(bytes)).toMatchObject({ format: 'webp', width: 40 });
});
