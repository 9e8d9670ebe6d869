import { describe, expect, test } from 'vitest';
import { imageIn, photo } from '../../../../testing/images';
import { workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { HOUR, SECOND } from '../clock';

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
  expect(await textAt(url, { range: 'bytes=2-4', 'if-range': '"old"' })).toBe('0123456789');
  expect(await statusAt(url, { headers: { range: 'bytes=10-' } })).toBe(416);
});

test.each(['page.html', 'icon.svg', 'feed.xml'])('%s is sandboxed', async (name) => {
  const { url } = await (await workspaceOwner(server)).upload(`/${name}`);
  expect((await fetch(url)).headers.get('content-security-policy')).toBe('sandbox');
});

describe('a private file', () => {
  async function privateFile() {
    const owner = await workspaceOwner(server);
    const before = await owner.upload('/vault/a.jpg', await photo());
    await owner.files.setAccess({ path: '/vault', access: 'private' });
    return { ...owner, before, file: (await owner.files.get({ uuid: before.uuid })).data };
  }

  test('is served to its signed URL alone, at any size, for up to an hour', async () => {
    const { before, file, upload } = await privateFile();
    const other = await upload('/vault/b.jpg');
    for (const url of [
      before.url,
      before.latestUrl,
      file.url.replace(file.uuid, other.uuid),
      file.url.replace('expires=', 'expires=1'),
    ]) {
      expect(await statusAt(url)).toBe(403);
    }
    const response = await fetch(`${file.url}&w=40`);
    expect(response.headers.get('cache-control')).toBe('private, max-age=60');
    expect((await imageIn(response)).width).toBe(40);
    server.skip(HOUR);
    expect(await statusAt(file.url)).toBe(403);
  });

  test('can be shared by a link that expires, and is not cached past that', async () => {
    const { file, files } = await privateFile();
    const { data: url } = await files.sign({ uuid: file.uuid, expiresIn: 30 });
    const maxAge = Number(/max-age=(\d+)/.exec((await fetch(url)).headers.get('cache-control'))[1]);
    expect(maxAge).toBeLessThanOrEqual(30);
    server.skip(31 * SECOND);
    expect(await statusAt(url)).toBe(403);
    expect((await files.sign({ uuid: file.uuid, expiresIn: 7 * 86400 + 1 })).status).toBe(400);
  });

  test('is public again when it says so itself', async () => {
    const { before, files } = await privateFile();
    await files.setAccess({ path: before.path, access: 'public' });
    expect(await statusAt(before.latestUrl)).toBe(200);
  });
});

describe('an image', () => {
  test.each([
    ['w=200', 200, 150],
    ['h=60', 80, 60],
    ['w=100&h=100', 100, 100],
    ['w=4000', 800, 600],
    ['w=200&download', 800, 600],
  ])('with ?%s is %i by %i', async (query, width, height) => {
    const { latestUrl } = await (await workspaceOwner(server)).upload('/a.jpg', await photo());
    expect(await imageIn(await fetch(`${latestUrl}?${query}`))).toMatchObject({
      format: 'jpeg',
      width,
      height,
    });
  });

  test('from a phone held upright stays upright', async () => {
    const { url } = await (await workspaceOwner(server)).upload(
      '/a.jpg',
      await photo({ orientation: 6 }),
    );
    expect(await imageIn(await fetch(`${url}&w=300`))).toMatchObject({ width: 300, height: 400 });
  });

  test('refuses a bad size, and a resize of what cannot be decoded', async () => {
    const { url } = await (await workspaceOwner(server)).upload('/a.jpg', 'not an image');
    for (const query of ['w=0', 'w=8193', 'h=1.5', 'w=wide'])
      expect(await statusAt(`${url}&${query}`)).toBe(400);
    expect([await statusAt(`${url}&w=10`), await statusAt(url)]).toEqual([422, 200]);
  });
});
