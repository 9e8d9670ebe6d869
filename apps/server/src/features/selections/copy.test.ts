import { unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { fillFolder } from '../../../../../testing/fill-folder';
import { workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

async function ownerOf(...paths) {
  const owner = await workspaceOwner(server);
  for (const path of paths) await owner.upload(path, `was ${path}`);
  const get = (path) => unwrap(owner.files.get({ path }));
  async function send(action, sources, destination, options) {
    const uuids = (await Promise.all(sources.map(get))).map(({ uuid }) => uuid);
    return owner.files.bulk({ action, selection: { uuids, all: true }, destination, ...options });
  }
  const read = async (path) => (await fetch((await get(path)).url)).text();
  return { ...owner, get, send, read };
}

test('a folder is copied whole, with newest versions that outlive their originals', async () => {
  const owner = await ownerOf('/a/x.txt', '/a/deep/y.txt', '/a/gone.txt');
  const { files, get, send, read, contents } = owner;
  await owner.upload('/a/x.txt', 'newer');
  await files.create({ path: '/a/empty', kind: 'folder' });
  await files.trash(await get('/a/gone.txt'));

  expect((await send('copy', ['/a'], '/b')).data).toEqual({ count: 1, undoId: null });
  await files.trash(await get('/a'));
  await unwrap(files.purgeFolder('/'));
  expect(await contents()).toEqual(['/b/a/deep/y.txt@1', '/b/a/empty/', '/b/a/x.txt@1']);
  expect(await read('/b/a/x.txt')).toBe('newer');
});

const CLASHING = ['/from/d/both.txt', '/from/d/new.txt', '/from/f.txt', '/from/free.txt'];
const THERE = ['/to/d/both.txt', '/to/d/old.txt', '/to/f.txt'];
const MERGED = ['d/both.txt@2', 'd/both.txt@1', 'd/new.txt@1', 'd/old.txt@1', 'f.txt@2', 'f.txt@1'];
const KEPT = ['d/both.txt@1', 'd/old.txt@1', 'f.txt@1'];

test.for(
  ['copy', 'move'].flatMap((action) => [
    [action, 'skip', 1, KEPT],
    [action, 'keep-both', 3, [...KEPT, 'd (2)/both.txt@1', 'd (2)/new.txt@1', 'f (2).txt@1']],
    [action, 'version', 3, MERGED],
  ]),
)('%s onto taken names, with %s', async ([action, ifTaken, count, expected]) => {
  const { send, contents, read } = await ownerOf(...CLASHING, ...THERE);
  const sources = ['/from/d', '/from/f.txt', '/from/free.txt'];
  expect((await send(action, sources, '/to')).error.code).toBe('path_taken');

  const { data } = await send(action, sources, '/to', { ifTaken });
  const below = async (top, options) =>
    (await contents(options)).flatMap((path) => path.split(top)[1] || []).sort();
  expect(await below('/to/')).toEqual([...expected, 'free.txt@1'].sort());
  expect(await read('/to/f.txt')).toBe(ifTaken === 'version' ? 'was /from/f.txt' : 'was /to/f.txt');
  const left = action === 'copy' ? 4 : ifTaken === 'skip' ? 3 : 0;
  expect(await below('/from/')).toHaveLength(left);
  const canUndo = action === 'move' && ifTaken === 'skip';
  expect([data.count, data.undoId !== null]).toEqual([count, canUndo]);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('a copy beside its original is named as a duplicate is, and never replaces it', async () => {
  const { send, contents } = await ownerOf('/a.tar.gz');
  await send('copy', ['/a.tar.gz'], '/', { ifTaken: 'keep-both' });
  await send('copy', ['/a.tar.gz'], '/', { ifTaken: 'version' });
  expect((await contents()).sort()).toEqual(['/a (copy).tar.gz@1', '/a.tar.gz@1']);
});

test('a copy is never more public than its source', async () => {
  const { files, send, get } = await ownerOf('/secret/d/a.txt', '/open/b.txt', '/pub/a.txt');
  await files.setAccess({ path: '/secret', access: 'private' });
  await files.setAccess({ path: '/open/b.txt', access: 'private' });

  await send('copy', ['/secret/d', '/open'], '/out', { publish: true });
  for (const path of ['/out/d/a.txt', '/out/open/b.txt'])
    expect((await get(path)).private, path).toBe(true);
  for (const action of ['copy', 'move']) {
    const onto = await send(action, ['/secret/d/a.txt'], '/pub', { ifTaken: 'version' });
    expect(onto.error.code).toBe('would_publish');
  }
});

test.for([
  ['into itself', '/a', '/a/a', 'A folder cannot be copied into itself.'],
  ['onto what holds it', '/a/a', '/', '"a" cannot be replaced, since it holds some of these.'],
  ['onto a file', '/a/a', '/b', 'A file already exists at /b/a.'],
])('a folder is not copied %s', async ([, source, destination, message]) => {
  const { send } = await ownerOf('/a/a/x.txt', '/b/a');
  const { error } = await send('copy', [source], destination, { ifTaken: 'version' });
  expect(error.message).toBe(message);
});

test("a copy needs the right to read, keeps to a token's root and quota, and is made once", async () => {
  const owner = await ownerOf('/acme/a.txt', '/other/b.txt');
  const [own, other] = [await owner.get('/acme/a.txt'), await owner.get('/other/b.txt')];
  const copy = ({ files }, { uuid }, options) =>
    files.bulk(
      { action: 'copy', selection: { uuids: [uuid] }, destination: '/', ifTaken: 'keep-both' },
      options,
    );
  const permissions = ['files:read', 'files:write'];
  const token = await owner.customer({
    root: '/acme',
    public: true,
    permissions,
    quota: own.size * 2,
  });
  const writer = await owner.customer({
    root: '/acme',
    public: true,
    permissions: ['files:write'],
  });

  expect((await copy(writer, own)).status).toBe(403);
  expect((await copy(token, other)).status).toBe(404);
  const once = { idempotencyKey: 'a-key-of-some-length' };
  expect([(await copy(token, own, once)).ok, (await copy(token, own, once)).ok]).toEqual([
    true,
    true,
  ]);
  expect((await copy(token, own)).error.code).toBe('quota_exceeded');
});

test('a copy of too many entries or taken names is refused, with the limit', async () => {
  const owner = await ownerOf('/big/a.txt');
  await fillFolder(server, owner.workspace.id, '/big', 9999);
  const { error } = await owner.send('copy', ['/big'], '/b');
  expect(error.message).toMatch(/^At most 10000 files and folders/);

  const selection = { listing: { path: '/big', search: 'file-1' } };
  const beside = { action: 'copy', selection, destination: '/big', ifTaken: 'keep-both' };
  expect((await owner.files.bulk(beside)).error.message).toMatch(/^At most 1000 taken names/);
});
