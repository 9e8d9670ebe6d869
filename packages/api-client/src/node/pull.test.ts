import { createHash, randomBytes } from 'node:crypto';
import { chmod, readdir, readFile, stat, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, fill, folderWith } from '../../../../testing/folders';
import { keyHolder } from '../../../../testing/key-holder';
import { serverForTests } from '../../../../testing/server';
import { unwrap } from '../index';
import { exportFolder, pull } from '../node';

const server = serverForTests();
const DATE = new Date('2020-02-03T04:05:06.789Z');
const LONG_NAME = '灯'.repeat(100);

test('copies the stored bytes, dates and empty folders, and then only what differs', async () => {
  const { keyed, client, files, upload } = await keyHolder(server);
  await unwrap(client.workspaces.saveSettings({ minify: true, secure: true }));
  const script = 'let   spaced  =  1;\r\n';
  const file = new Blob([script]);
  await unwrap(files.upload({ file, folder: '/from/js', name: 'a.js', modifiedAt: DATE }));
  await unwrap(files.create({ path: '/from/empty', kind: 'folder' }));
  await upload('/from/nothing', '');
  await upload('/from/caf\u00e9', 'new');
  await upload('/from/.bashrc');
  const local = await folderWith({ 'cafe\u0301': 'old' });
  await chmod(join(local, 'cafe\u0301'), 0o600);

  expect(await unwrap(pull(keyed, '/from', local))).toMatchObject({ leftOut: ['.bashrc'] });
  expect(await contentsOf(local)).toEqual({
    ...{ 'js/a.js': script, 'empty/': '', nothing: '', 'cafe\u0301': 'new' },
  });
  expect((await stat(join(local, 'js/a.js'))).mtime).toEqual(DATE);
  expect((await stat(join(local, 'cafe\u0301'))).mode & 0o777).toBe(0o600);
  expect(await unwrap(pull(keyed, '/from', local))).toMatchObject({ copied: 0, unchanged: 3 });

  await unwrap(pull(keyed, '/from/.bashrc', join(local, 'new/folder')));
  expect(await contentsOf(join(local, 'new/folder'))).toEqual({ '.bashrc': 'content' });
});

test('what it deletes goes to a trash, and an empty source deletes nothing', async () => {
  const { keyed, files, upload } = await keyHolder(server);
  await upload('/from/kind', 'file');
  await unwrap(files.create({ path: '/empty', kind: 'folder' }));
  const before = { 'kind/a': 'a', 'old.txt': 'old', 'repo/.git/HEAD': 'h', 'repo/b': 'b' };
  const local = await folderWith(before);
  for (const remote of ['/empty', '/missing'])
    expect((await pull(keyed, remote, local, { delete: true })).error.message).toContain(remote);
  const planned = await unwrap(pull(keyed, '/from', local, { delete: true, dryRun: true }));
  expect(await contentsOf(local)).toEqual(before);

  expect(await unwrap(pull(keyed, '/from', local, { delete: true }))).toEqual(planned);
  const trash = `.stowage-trash/${await readdir(join(local, '.stowage-trash'))}`;
  expect(await contentsOf(local)).toEqual({
    ...{ kind: 'file', 'repo/.git/HEAD': 'h' },
    ...{ [`${trash}/kind/a`]: 'a', [`${trash}/old.txt`]: 'old', [`${trash}/repo/b`]: 'b' },
  });
});

test('writes through no link, and names each file that it cannot hold', async () => {
  const holder = await keyHolder(server);
  const paths = ['folder/a', 'file', LONG_NAME, `${LONG_NAME}x/a`, 'taken', 'good'];
  for (const path of paths) await holder.upload(`/from/${path}`);
  const outside = await folderWith({ target: 'mine' });
  const local = await folderWith();
  await symlink(outside, join(local, 'folder'));
  await symlink(join(outside, 'target'), join(local, 'file'));
  // As where the disk ignores case: the name turns out to be taken, though the scan didn't find it.
  holder.intercept = async (url, init) => {
    if (url.includes('/bytes')) await fill(local, { taken: 'another' });
    return fetch(url, init);
  };

  const { problems } = await unwrap(pull(holder.keyed, '/from', local));
  expect(problems.map(({ path }) => path)).toEqual(expect.arrayContaining(paths.slice(0, -1)));
  expect(await contentsOf(outside)).toEqual({ target: 'mine' });
  expect(await contentsOf(local)).toEqual({ good: 'content', taken: 'another' });
});

test('stays in its folder whatever paths the server gives', async () => {
  const holder = await keyHolder(server);
  await holder.upload('/from/a');
  holder.intercept = async (url, init) => {
    const response = await fetch(url, init);
    if (!url.includes('/inventory')) return response;
    const [row] = await response.json();
    const files = ['../a', '/a', 'b/../../a'].map((path) => ({ ...row, path }));
    const folders = ['..', 'b', 'b/..', 'b/../..'].map((path) => ({
      ...row,
      path,
      kind: 'folder',
    }));
    return Response.json([...files, ...folders]);
  };
  const around = await folderWith({ 'in/': '' });
  const { problems } = await unwrap(pull(holder.keyed, '/from', join(around, 'in'), { all: true }));
  expect(problems.map(({ path }) => path)).toContain('../a');
  expect(Object.keys(await contentsOf(around)).filter((path) => !path.startsWith('in/'))).toEqual(
    [],
  );
});

test('a second run goes on with a file from where the first stopped', async () => {
  const holder = await keyHolder(server);
  const bytes = randomBytes(2 * 1024 * 1024);
  await holder.upload('/from/large.bin', bytes);
  const local = await folderWith();
  const stop = new AbortController();
  await pull(holder.keyed, '/from', local, { signal: stop.signal, onProgress: () => stop.abort() });
  const [partial] = await readdir(local);
  const { size } = await stat(join(local, partial));

  const starts = [];
  holder.intercept = (url, init) => {
    if (url.includes('/bytes')) starts.push(Number(new URL(url).searchParams.get('start')));
    return fetch(url, init);
  };
  await unwrap(pull(holder.keyed, '/from', local));
  expect([size > 0, starts, await readdir(local)]).toEqual([true, [size], ['large.bin']]);
  expect((await readFile(join(local, 'large.bin'))).equals(bytes)).toBe(true);

  const damaged = await folderWith({ [partial]: 'not its start' });
  await unwrap(pull(holder.keyed, '/from', damaged));
  expect((await readFile(join(damaged, 'large.bin'))).equals(bytes)).toBe(true);
});

test('two runs at once leave the right bytes', async () => {
  const { keyed, upload } = await keyHolder(server);
  const bytes = randomBytes(4 * 1024 * 1024);
  await upload('/from/large.bin', bytes);
  const local = await folderWith();
  const runs = await Promise.all([1, 2].map(() => unwrap(pull(keyed, '/from', local))));
  expect((await readFile(join(local, 'large.bin'))).equals(bytes)).toBe(true);
  expect(await readdir(local)).toEqual(['large.bin']);
  for (const { message } of runs.flatMap(({ problems }) => problems))
    expect(message).toMatch(/Another run|just now/);
});

test("an export has a trashed folder's own record", async () => {
  const { keyed, files, upload } = await keyHolder(server);
  await upload('/from/live/old/inner/a.txt');
  const { id } = await unwrap(files.get({ path: '/from/live/old' }));
  await unwrap(files.annotate({ id, tags: ['closed'] }));
  await unwrap(files.trashFolder('/from/live/old'));
  const local = await folderWith();
  await unwrap(exportFolder(keyed, '/from', local));
  const { entries } = JSON.parse((await contentsOf(local))['manifest.json']);
  expect(entries.map(({ path, inTrash, tags }) => [path, inTrash, tags]).sort()).toEqual([
    ['/from', false, []],
    ['/from/live', false, []],
    ['/from/live/old', true, ['closed']],
    ['/from/live/old/inner', true, []],
    ['/from/live/old/inner/a.txt', true, []],
  ]);
});

test("an export goes on in its own folder, and replaces nothing in another's", async () => {
  const { keyed, upload } = await keyHolder(server);
  await upload('/a.txt');
  for (const own of [{ 'manifest.json': '{}' }, { 'files/a.txt': 'mine' }]) {
    const project = await folderWith(own);
    expect((await exportFolder(keyed, '/', project)).error.code).toBe('path_taken');
    expect(await contentsOf(project)).toEqual(own);
  }
  const local = await folderWith();
  const stop = new AbortController();
  await exportFolder(keyed, '/', local, { signal: stop.signal, onProgress: () => stop.abort() });
  expect(await readdir(local)).toEqual(['.manifest.json.draft', 'files']);
  await unwrap(exportFolder(keyed, '/', local));
  expect(await readdir(local)).toEqual(['files', 'manifest.json']);
});

test('an export has every version and the trash, and a manifest of them', async () => {
  const { keyed, files, upload, id: author } = await keyHolder(server);
  await upload('/from/docs/a.txt', 'first');
  const newest = await upload('/from/docs/a.txt', 'second');
  await unwrap(files.trash({ uuid: (await upload('/from/gone.txt', 'trashed')).uuid }));
  await upload('/from/.env', 'hidden');
  await upload(`/from/${LONG_NAME}`, 'long');
  await upload('/elsewhere.txt');
  await unwrap(files.annotate({ id: newest.id, tags: ['draft'], metadata: { case: 7 } }));
  const docs = await unwrap(files.get({ path: '/from/docs' }));
  await unwrap(files.annotate({ id: docs.id, label: 'Papers' }));

  const local = await folderWith();
  expect(await unwrap(exportFolder(keyed, '/from', local))).toMatchObject({ problems: [] });
  const contents = await contentsOf(local);
  const { entries } = JSON.parse(contents['manifest.json']);
  const exported = entries.filter(({ kind }) => kind === 'file');
  expect(
    exported.map(({ file, inTrash }) => [file.split('/')[0], contents[file], inTrash]),
  ).toEqual([
    ['files', 'hidden', false],
    ['files', 'second', false],
    ['versions', 'first', false],
    ['renamed', 'long', false],
    ['trash', 'trashed', true],
  ]);
  expect(exported[1]).toMatchObject({
    ...{ id: newest.id, uuid: newest.uuid, path: '/from/docs/a.txt', file: 'files/docs/a.txt' },
    ...{ version: 2, createdBy: author, tags: ['draft'], metadata: { case: 7 } },
    modifiedAt: newest.modifiedAt.toISOString(),
    sha256: createHash('sha256').update('second').digest('hex'),
  });
  expect(entries).toContainEqual(expect.objectContaining({ id: docs.id, label: 'Papers' }));
  expect(await unwrap(exportFolder(keyed, '/from', local))).toMatchObject({ copied: 0 });
});
