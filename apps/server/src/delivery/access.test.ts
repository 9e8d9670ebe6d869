import { describe, expect, test } from 'vitest';
import { imageIn, photo } from '../../../../testing/images';
import { workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { HOUR, SECOND } from '../base/clock';
import { get, ownerWith, statusAt } from './testing/requests';

const server = serverForTests();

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

describe('Secure Mode', () => {
  const allowedDomains = ['shop.example', '*.example.com', 'münchen.example'];
  const shop = { referer: 'https://shop.example/' };

  test('closes a cached file at once to all but its signed URL', async () => {
    const { upload, files, save } = await ownerWith(server);
    const { uuid, latestUrl } = await upload('/a.txt');
    expect(await statusAt(latestUrl)).toBe(200);

    await save({ secure: true });
    expect([await statusAt(latestUrl), await statusAt(latestUrl, shop)]).toEqual([403, 403]);
    const signed = await get((await files.get({ uuid })).data.url);
    expect([signed.status, signed.headers['cache-control']]).toEqual([200, 'private, max-age=60']);

    await save({ secure: false, allowedDomains });
    expect(await statusAt(latestUrl)).toBe(200);
  });

  test('lets in pages on Allowed Domains, by Origin before Referer', async () => {
    const { upload } = await ownerWith(server, { secure: true, allowedDomains });
    const { latestUrl } = await upload('/a.txt');
    const { headers } = await get(latestUrl, shop);
    expect(headers).toMatchObject({
      'cache-control': 'private, max-age=60',
      vary: 'Origin, Referer',
    });

    for (const [from, status] of [
      [{ referer: 'http://SHOP.example:3000/cart?x=1' }, 200],
      [{ origin: 'https://a.b.example.com' }, 200],
      [{ origin: 'https://xn--mnchen-3ya.example' }, 200],
      [{ origin: 'https://shop.example', referer: 'https://other.test/' }, 200],
      [{ origin: 'https://other.test', ...shop }, 403],
      [{ origin: 'null' }, 403],
      [{ referer: 'https://example.com/' }, 403],
      [{ referer: 'https://notexample.com/' }, 403],
      [{ referer: 'https://shop.example.other.test/shop.example' }, 403],
      [{ 'if-none-match': headers.etag }, 403],
      [{}, 403],
    ]) {
      expect(await statusAt(latestUrl, from), JSON.stringify(from)).toBe(status);
    }
  });

  test("counts the workspace's own URLs where there are Allowed Domains", async () => {
    const boundDomain = 'secure.example.org';
    const { upload, save } = await ownerWith(server);
    const [image, styles] = [await upload('/a.png'), await upload('/a.css')];
    const foreign = await (await ownerWith(server)).upload('/a.css');
    const statusFrom = (referer) => statusAt(image.latestUrl, { referer });
    const own = [styles.latestUrl, styles.url, `https://${boundDomain}/`];

    await save({ secure: true, boundDomain });
    for (const page of own) expect(await statusFrom(page), page).toBe(403);
    await save({ allowedDomains });
    for (const page of own) expect(await statusFrom(page), page).toBe(200);
    for (const page of [foreign.latestUrl, foreign.url, `${server.cdnUrl}/`]) {
      expect(await statusFrom(page), page).toBe(403);
    }
  });

  test('opens no private file to an Allowed Domain', async () => {
    const { upload, files } = await ownerWith(server, { secure: true, allowedDomains });
    const [{ path, latestUrl }, styles] = [await upload('/a.txt'), await upload('/a.css')];
    await files.setAccess({ path, access: 'private' });
    expect(await statusAt(latestUrl, shop)).toBe(403);
    expect(await statusAt(latestUrl, { referer: styles.latestUrl })).toBe(403);
  });
});
