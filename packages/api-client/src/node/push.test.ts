import { createHash, randomBytes } from 'node:crypto';
import { appendFile, symlink, truncate, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fill, folderWith } from '../../../../testing/folders';
import { keyHolder, setQuota } from '../../../../testing/key-holder';
import { serverForTests } from '../../../../testing/server';
import { unwrap } from '../index';
import { push } from '../node';
import { DiskBlob } from './disk-blob';
import { scanSource } from './local-tree';

const server = serverForTests();
const MIB = 1024 * 1024;
const DATE = new Date('2020-02-03T04:05:06.789Z');
const etagOf = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 32);

test('copies a tree with its dates and empty folders, and then only what differs', async () => {
  const { keyed, contents, files } = await keyHolder(server);
  const odd = 'Q3 #2 (50% "off")\\灯泡/re\u0301sume\u0301.txt';
  const many = Array.from({ length: 120 }, (_, index) => [`many/${index}`, String(index)]);
  const local = await folderWith({
    ...Object.fromEntries(many),
    ...{ 'a.txt': 'one', 'empty.txt': '', [odd]: 'x', 'v1.2/nothing/': '' },
  });
  await utimes(join(local, 'a.txt'), DATE, DATE);

  expect(await unwrap(push(keyed, local, 'to'))).toMatchObject({ copied: 123, problems: [] });
  expect((await contents()).filter((path) => !path.includes('many'))).toEqual([
    '/to/a.txt@1',
    '/to/empty.txt@1',
    `/to/${odd.normalize()}@1`,
    '/to/v1.2/nothing/',
  ]);
  expect(await unwrap(files.get({ path: '/to/a.txt' }))).toMatchObject({ modifiedAt: DATE });

  // The same size and the same date, as a reproducible build gives.
  await writeFile(join(local, 'a.txt'), 'two');
  await utimes(join(local, 'a.txt'), DATE, DATE);
  await utimes(join(local, 'empty.txt'), DATE, DATE);
  expect(await unwrap(push(keyed, local, '/to/'))).toMatchObject({ copied: 1, unchanged: 122 });
  expect(await unwrap(files.get({ path: '/to/a.txt' }))).toMatchObject({ etag: etagOf('two') });
});

test('leaves out secrets, litter and what is excluded, and deletes none of those', async () => {
  const { keyed, contents, upload } = await keyHolder(server);
  const local = await folderWith({
    ...{ '.env': 's', '.git/config': 's', 'keys/id_rsa': 's', '.well-known/a': 'a' },
    ...{ 'a.map': 'm', 'cache/x': 'x', 'docs/cache': 'file', 'now-a-folder/a': 'a' },
  });
  const options = { exclude: ['*.map', 'cache/'], delete: true, public: true };
  for (const path of ['old.txt', 'gone/a', 'gone/b/c', 'mixed/a', 'mixed/b.map', '.keep'])
    await upload(`/to/${path}`);
  await upload('/to/now-a-folder');

  const before = await contents();
  const planned = await unwrap(push(keyed, local, '/to', { ...options, dryRun: true }));
  expect(await contents()).toEqual(before);
  const done = await unwrap(push(keyed, local, '/to', options));
  expect(done).toEqual(planned);
  expect(done).toMatchObject({ deleted: 4, leftOut: ['.env', '.git', 'keys/id_rsa'] });
  expect(await contents()).toEqual([
    ...['/to/.keep@1', '/to/.well-known/a@1', '/to/docs/cache@1', '/to/keys/'],
    ...['/to/mixed/b.map@1', '/to/now-a-folder/a@1'],
  ]);
  expect(await contents({ trash: true })).toHaveLength(5);
  expect((await unwrap(push(keyed, local, '/all', { all: true }))).copied).toBe(8);
});

test('deletes nothing for a source that is missing, empty or only litter', async () => {
  const { keyed, contents, upload } = await keyHolder(server);
  await upload('/to/a.txt');
  const local = await folderWith({ '.DS_Store': '', 'empty/': '' });
  for (const source of [local, join(local, 'empty'), join(local, 'missing')]) {
    const { error } = await push(keyed, source, '/to', { delete: true, public: true });
    expect(error.message).toContain(source);
  }
  expect(await contents()).toEqual(['/to/a.txt@1']);
});

test('writes where anyone can read only when told to', async () => {
  const { keyed, files, upload, contents } = await keyHolder(server);
  const local = await folderWith({ 'open/a.txt': 'a' });
  const isPrivate = async (path) => (await unwrap(files.get({ path }))).private;
  await upload('/mixed/open/b.txt');
  await unwrap(files.setAccess({ path: '/mixed', access: 'private' }));
  await unwrap(files.setAccess({ path: '/mixed/open', access: 'public' }));
  for (const remote of ['/', '/mixed'])
    expect((await push(keyed, local, remote)).error.code).toBe('would_publish');
  expect(await contents()).toEqual(['/mixed/open/b.txt@1']);

  await unwrap(push(keyed, local, '/mixed/open/new/er/deep'));
  const above = ['/mixed/open', '/mixed/open/new', '/mixed/open/new/er'];
  expect(await Promise.all(above.map(isPrivate))).toEqual([false, true, true]);
  await unwrap(push(keyed, local, '/new/deep'));
  await unwrap(push(keyed, local, '/new/deep', { public: true }));
  expect(await isPrivate('/new/deep/open/a.txt')).toBe(true);
  await unwrap(push(keyed, local, '/mixed/new', { public: true }));
  expect(await isPrivate('/mixed/new/open/a.txt')).toBe(false);
});

test('names each file that it cannot copy, and copies the rest', async () => {
  const { keyed, files, upload, contents } = await keyHolder(server);
  const outside = await folderWith({ 'secret.txt': 's' });
  const local = await folderWith({
    ...{ 'good.txt': 'g', 'locked.txt': 'new', 'line\nbreak': '', '.env': 's' },
    ...{ 'caf\u00e9': 'a', 'cafe\u0301': 'b', 'kind/a': 'a' },
  });
  await writeFile(Buffer.concat([Buffer.from(`${local}/latin`), Buffer.of(0xe9)]), '');
  const links = { in: 'good.txt', out: outside, loop: '.', broken: 'none', hidden: '.env' };
  for (const [name, target] of Object.entries(links)) await symlink(target, join(local, name));
  await unwrap(files.lock({ id: (await upload('/to/locked.txt')).id, locked: true }));
  await upload('/to/kind');

  const { problems } = await unwrap(push(keyed, local, '/to', { public: true }));
  expect(Object.fromEntries(problems.map(({ path, message }) => [path, message]))).toEqual({
    'line\nbreak': expect.stringContaining('control characters'),
    'caf\u00e9': expect.stringContaining('accents'),
    'latin\uFFFD': expect.stringContaining('not UTF-8'),
    'locked.txt': expect.stringContaining('is locked'),
    kind: expect.stringContaining('a file on the server'),
    out: expect.stringContaining('out of the folder'),
    loop: expect.stringContaining('holds it'),
    broken: expect.stringContaining('ENOENT'),
    hidden: expect.stringContaining('left out'),
  });
  expect(await contents()).toEqual(
    ['good.txt', 'in', 'kind', 'locked.txt'].map((it) => `/to/${it}@1`),
  );
});

test('names a file that a token could only store under another name', async () => {
  const { customer, upload } = await keyHolder(server);
  await upload('/to/a.txt');
  const { client } = await customer({ addOnly: true });
  const local = await folderWith({ 'a.txt': 'a', 'b.txt': 'b' });
  expect(await unwrap(push(client, local, '/to', { public: true }))).toMatchObject({
    copied: 1,
    problems: [{ path: 'a.txt', message: 'It was stored as a (2).txt.' }],
  });
});

test('stores an image as it is where the workspace optimises uploads', async () => {
  const { keyed, client, files } = await keyHolder(server);
  await unwrap(client.workspaces.saveSettings({ optimizeOnUpload: true }));
  const image = sharp({ create: { width: 99, height: 99, channels: 3, background: 'red' } });
  const png = await image.png({ compressionLevel: 0 }).toBuffer();
  await unwrap(push(keyed, join(await folderWith({ 'a.png': png }), 'a.png'), '/alone'));
  await unwrap(push(keyed, await folderWith({ 'a.png': png, b: '' }), '/together'));
  for (const path of ['/alone/a.png', '/together/a.png'])
    expect(await unwrap(files.get({ path }))).toMatchObject({ etag: etagOf(png), width: 99 });
});

test('a reply that is lost makes no second version', async () => {
  const holder = await keyHolder(server);
  let lost = 0;
  holder.intercept = async (url, init) => {
    const response = await fetch(url, init);
    if (url.endsWith('/uploadmany') && lost++ === 0) throw new TypeError('fetch failed');
    return response;
  };
  await unwrap(push(holder.keyed, await folderWith({ a: 'a', b: 'b' }), '/to'));
  expect([lost, await holder.contents()]).toEqual([2, ['/to/a@1', '/to/b@1']]);
});

test('a second run goes on with a large file from where the first stopped', async () => {
  const holder = await keyHolder(server);
  const bytes = randomBytes(17 * MIB);
  const local = await folderWith({ 'large.bin': bytes });
  const offsets = [];
  holder.intercept = async (url, init) => {
    const nth = init.method === 'PATCH' && offsets.push(init.headers['upload-offset']);
    if (!nth || nth > 2) return fetch(url, init);
    // Only the start of the first arrives, and the second is refused.
    const headers = { ...init.headers, 'content-length': String(5 * MIB) };
    if (nth === 1) await fetch(url, { ...init, headers, body: bytes.subarray(0, 5 * MIB) });
    return Response.json({ message: 'Cut' }, { status: 401 });
  };
  expect((await push(holder.keyed, local, '/to')).ok).toBe(false);
  await unwrap(push(holder.keyed, local, '/to'));
  expect(offsets.map(Number)).toEqual([0, 5 * MIB, 5 * MIB]);
  expect((await unwrap(holder.files.get({ path: '/to/large.bin' }))).etag).toBe(etagOf(bytes));
});

test('a changed file takes the room that its unfinished upload held', async () => {
  const holder = await keyHolder(server);
  await setQuota(server, holder.workspace, 20 * MIB);
  const local = await folderWith({ 'large.bin': randomBytes(17 * MIB) });
  holder.intercept = (url, init) =>
    init.method === 'PATCH' ? Response.json({ message: 'Cut' }, { status: 401 }) : fetch(url, init);
  expect((await push(holder.keyed, local, '/to')).ok).toBe(false);

  holder.intercept = fetch;
  await appendFile(join(local, 'large.bin'), 'more');
  expect(await unwrap(push(holder.keyed, local, '/to'))).toMatchObject({ copied: 1, problems: [] });
});

test('two first pushes to one folder both finish', async () => {
  const { keyed, names } = await keyHolder(server);
  const folders = [await folderWith({ a: '' }), await folderWith({ b: '' })];
  await Promise.all(folders.map((local) => unwrap(push(keyed, local, '/to'))));
  expect(await names({ path: '/to' })).toEqual(['a', 'b']);
});

test('a large file is read past 4 GiB, and not once it has changed', async () => {
  const local = await folderWith();
  const location = join(local, 'sparse');
  await fill(local, { sparse: '' });
  await truncate(location, 4096 * MIB);
  await appendFile(location, 'the end');
  const { tree } = await scanSource(location, {});
  const end = new DiskBlob(tree.entries.get('sparse')).slice(4096 * MIB);
  expect(Buffer.from(await end.arrayBuffer()).toString()).toBe('the end');
  await appendFile(location, '!');
  await expect(end.arrayBuffer()).rejects.toThrow('has changed');
});
