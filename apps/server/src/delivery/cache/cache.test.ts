import { randomBytes } from 'node:crypto';
import { readdir, rm, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { photo } from '../../../../../testing/images';
import { serverForTests } from '../../../../../testing/server';
import { SECOND } from '../../base/clock';
import { watchReads } from '../testing/blob-reads';
import { CHROME_ACCEPT, get, ownerWith, statusAt } from '../testing/requests';

const server = serverForTests({ MAX_MEMORY: '100kB', CACHE_DISK: '40kB' });

/** The X-Cache of each file in turn. */
async function visit(...files) {
  const statuses = [];
  for (const { url } of files) statuses.push((await get(url)).cache);
  return statuses.join(' ');
}

describe('the memory cache', () => {
  test.each([
    ['LRU', 'HIT HIT MISS'],
    ['LFU', 'HIT MISS HIT'],
  ])('evicts by %s when it is full', async (cacheAlgorithm, expected) => {
    const { upload } = await ownerWith(server, { cacheAlgorithm });
    const [popular, recent, newcomer] = await Promise.all(
      ['/a', '/b', '/c'].map((path) => upload(path, randomBytes(40_000))),
    );
    expect(await visit(popular, popular, popular, recent)).toBe('MISS HIT HIT MISS');
    expect(await visit(newcomer)).toBe('MISS');
    expect(await visit(newcomer, recent, popular)).toBe(expected);
  });

  test("is bypassed by a file larger than the workspace's memory", async () => {
    const file = await (await ownerWith(server)).upload('/a', randomBytes(200_000));
    expect(await visit(file, file)).toBe('BYPASS BYPASS');
  });

  test('keeps a file for its duration, and not at all for 0', async () => {
    const { upload, save } = await ownerWith(server);
    const file = await upload('/a.txt');
    expect(await visit(file)).toBe('MISS');
    server.skip(600 * SECOND);
    expect(await visit(file)).toBe('HIT');
    await save({ cacheSeconds: 500 });
    expect(await visit(file, file)).toBe('MISS HIT');
    await save({ cacheSeconds: 0 });
    expect(await visit(file, file)).toBe('BYPASS BYPASS');
  });

  test('answers a hit without the database or the blob store', async () => {
    const file = await (await ownerWith(server)).upload('/a.txt');
    await visit(file);
    const [reads, queries] = [watchReads(server), vi.spyOn(server.deps.db, 'transaction')];
    expect(await visit(file)).toBe('HIT');
    expect([reads.mock.calls, queries.mock.calls]).toEqual([[], []]);
    queries.mockRestore();
  });
});

test('Browser Cache Duration is the max-age', async () => {
  const { url } = await (await ownerWith(server, { browserCacheSeconds: 7200 })).upload('/a.txt');
  expect((await get(url)).headers['cache-control']).toBe('public, max-age=7200');
});

test('Development Mode serves what is stored, uncached, and still resizes when asked', async () => {
  const { upload, save } = await ownerWith(server, { minify: true });
  const [picture, source] = [await photo(), 'a {\n  color: red;\n}\n'];
  const [image, styles] = [await upload('/a.jpg', picture), await upload('/a.css', source)];
  expect((await get(styles.url)).text).not.toBe(source);

  await save({ devMode: true });
  const uncached = { cache: 'BYPASS', headers: { 'cache-control': 'no-store' } };
  const accept = CHROME_ACCEPT;
  expect(await get(styles.url)).toMatchObject({ ...uncached, text: source });
  expect((await get(image.url, { accept })).bytes.equals(picture)).toBe(true);
  const thumbnail = await get(`${image.url}&w=40`, { accept });
  expect(thumbnail).toMatchObject({ ...uncached, type: 'image/jpeg' });
  expect(thumbnail.bytes.length).toBeLessThan(picture.length / 4);
});

describe('a write', () => {
  test('shows at once at a cached URL, and gives the entry a new one', async () => {
    const { upload, files, save, workspace, client } = await ownerWith(server, { versions: false });
    const before = await upload('/a.txt', 'one');
    const { etag } = (await get(before.latestUrl)).headers;
    await get(before.url);

    const after = await upload('/a.txt', 'two');
    expect(after.url).not.toBe(before.url);
    expect((await get(before.latestUrl, { 'if-none-match': etag })).text).toBe('two');
    expect((await get(before.url)).text).toBe('two');

    await save({ path: `${workspace.path}-new` });
    expect(await statusAt(before.latestUrl)).toBe(302);
    expect((await get((await files.get({ path: '/a.txt' })).data.latestUrl)).text).toBe('two');
    expect(await statusAt(after.url)).toBe(200);
    await client.workspaces.delete({ name: workspace.name });
    expect(await statusAt(after.url)).toBe(404);
  });

  test('is neither hidden nor undone by a look-up that began before it', async () => {
    const { upload } = await ownerWith(server);
    const { latestUrl } = await upload('/a.txt', 'one');
    const { db } = server.deps;
    const builder = db.transaction();
    let later: Awaited<ReturnType<typeof get>>;
    // The look-up reads its snapshot, and a write and a request pass before it returns.
    const overtaken = {
      setAccessMode: () => overtaken,
      setIsolationLevel: () => overtaken,
      execute: (read) =>
        builder.execute(read).finally(async () => {
          await upload('/a.txt', 'two');
          later = await get(latestUrl);
        }),
    };
    const transactions = vi.spyOn(db, 'transaction').mockReturnValueOnce(overtaken);
    const first = await get(latestUrl);
    expect([first.text, later.text, (await get(latestUrl)).text]).toEqual(['one', 'two', 'two']);
    transactions.mockRestore();
  });
});

describe('a purge', () => {
  test('takes a file, a folder or the workspace, and leaves other workspaces', async () => {
    const { upload, http } = await ownerWith(server);
    const files = [await upload('/a/b/1'), await upload('/a/2'), await upload('/ab')];
    files.push(await (await ownerWith(server)).upload('/a/2'));
    await visit(...files);
    for (const [path, expected] of [
      ['/a/2', 'HIT MISS HIT HIT'],
      ['/a', 'MISS MISS HIT HIT'],
      [undefined, 'MISS MISS MISS HIT'],
    ]) {
      expect((await http('POST /cdn/purge', { path })).status).toBe(200);
      expect(await visit(...files), path).toBe(expected);
    }
    expect((await http('POST /cdn/purge', { path: '/missing' })).status).toBe(404);
  });

  test("needs a permission, and stays within a token's root", async () => {
    const { upload, http, mintToken } = await ownerWith(server);
    const files = [await upload('/mine/a'), await upload('/theirs/a')];
    async function purgeWith(permission) {
      const token = await mintToken({ root: '/mine', public: true, permissions: [permission] });
      return (await http('POST /cdn/purge', {}, { authorization: `Bearer ${token}` })).status;
    }
    await visit(...files);
    expect([await purgeWith('files:read'), await purgeWith('files:write')]).toEqual([403, 200]);
    expect(await visit(...files)).toBe('MISS HIT');
  });
});

describe('variants on disk', () => {
  const folder = () => join(server.dataDir, 'variants');
  async function variantsOf({ id }) {
    const names = (await readdir(folder())).filter((name) => name.startsWith(id));
    return names.map((name) => join(folder(), name));
  }
  async function withThumbnail() {
    const owner = await ownerWith(server);
    const file = await owner.upload('/a.jpg', await photo());
    const url = `${file.url}&w=100`;
    return { ...owner, file, url, thumbnail: (await get(url)).bytes };
  }

  test('are not made again after a restart, but are after a purge', async () => {
    const { url, thumbnail, http } = await withThumbnail();
    await server.restart();
    const reads = watchReads(server);
    expect(await get(url)).toMatchObject({ type: 'image/jpeg', bytes: thumbnail });
    expect(reads).not.toHaveBeenCalled();
    await http('POST /cdn/purge', { path: '/a.jpg' });
    await get(url);
    expect(reads).toHaveBeenCalledOnce();
  });

  test.each([
    ['cut short', (file) => truncate(file, 10)],
    ['deleted', () => rm(folder(), { recursive: true })],
  ])('are made again when %s', async (_, damage) => {
    const { url, thumbnail, workspace, save } = await withThumbnail();
    await save({ cacheSeconds: 0 });
    await damage((await variantsOf(workspace))[0]);
    expect((await get(url)).bytes).toEqual(thumbnail);
    expect((await stat((await variantsOf(workspace))[0])).size).toBe(thumbnail.length);
  });

  test('stay under their cap', async () => {
    const { file } = await withThumbnail();
    for (let width = 1; width <= 15; width++) await get(`${file.url}&w=${width}`);
    await expect.poll(() => readdir(folder())).toHaveLength(10);
  });

  test('go after their file has been deleted for good', async () => {
    const [gone, kept] = [await withThumbnail(), await withThumbnail()];
    expect(await variantsOf(gone.workspace)).toHaveLength(1);
    await gone.files.trash(gone.file);
    await gone.files.purge(gone.file);
    await server.restart();
    await expect.poll(() => variantsOf(gone.workspace), { timeout: 20_000 }).toEqual([]);
    expect(await variantsOf(kept.workspace)).toHaveLength(1);
  });
});
