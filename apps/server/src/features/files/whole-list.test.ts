import { readdir } from 'node:fs/promises';
import { unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { fillFolder } from '../../../../../testing/fill-folder';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const MANY = Array.from({ length: 1100 }, (_, index) => `/b/file-${index + 1}.txt@1`);

test('a long list is in the order of its paths, on both sides of the trash, and leaves no file', async () => {
  const { workspace, files, upload, contents } = await workspaceOwner(server);
  await fillFolder(server, workspace.id, '/b', MANY.length);
  for (const path of ['/b c.txt', '/a.txt', '/a.txt', '/b/a/deep.txt']) await upload(path);
  for (const path of ['/b/empty', '/z/empty']) await unwrap(files.create({ path }));

  const inFolder = ['/b/a/deep.txt@1', '/b/empty/', ...MANY];
  expect(await contents()).toEqual([
    '/a.txt@2',
    '/a.txt@1',
    ...inFolder,
    '/b c.txt@1',
    '/z/empty/',
  ]);
  expect((await unwrap(files.listAll()))[0]).toEqual(await unwrap(files.get({ path: '/a.txt' })));

  await unwrap(files.trashFolder('/b'));
  expect(await contents({ trash: true })).toEqual(inFolder);
  expect((await readdir(server.dataDir)).filter((name) => name.startsWith('list-'))).toEqual([]);
});

test('a workspace has at most 32 long lists under way, and those that are broken off end', async () => {
  const { workspace, mintToken, contents } = await workspaceOwner(server);
  await fillFolder(server, workspace.id, '/b', 3000);
  const headers = { authorization: `Bearer ${await mintToken()}` };
  const leaving = new AbortController();
  const refusals = Array.from({ length: 64 }, async () => {
    const url = `${server.url}/v1/cdn/storage/getdir/false`;
    const response = await fetch(url, { headers, signal: leaving.signal });
    if (response.status !== 429) throw new Error('Not refused.');
    return response.json();
  });
  expect((await Promise.any(refusals)).message).toContain('at most 32 whole lists');

  leaving.abort();
  await expect.poll(() => contents().catch(() => []), { timeout: 20_000 }).toHaveLength(3000);
});
