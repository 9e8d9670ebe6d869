import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

test('moves one version, or all of them, and each keeps its uuid', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  const [first, second] = [await upload('/a.txt'), await upload('/a.txt'), await upload('/a.txt')];

  expect((await files.move({ uuid: second.uuid, newPath: '/new/b.txt' })).data.uuid).toBe(
    second.uuid,
  );
  expect((await files.move({ uuid: first.uuid, newPath: '/new/b.txt', all: true })).status).toBe(
    409,
  );
  await files.move({ uuid: first.uuid, newPath: '/A.txt', all: true });
  expect(await contents()).toEqual(['/A.txt@3', '/A.txt@1', '/new/b.txt@2']);
});

test('moves a folder with its contents, and nothing beside it', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  await upload('/a/deep/x.txt');
  await upload('/ab/y.txt');

  expect((await files.moveFolder({ oldPath: '/a', newPath: '/ab' })).status).toBe(409);
  expect((await files.moveFolder({ oldPath: '/a', newPath: '/a/new/a' })).status).toBe(400);
  expect((await files.moveFolder({ oldPath: '/', newPath: '/top' })).status).toBe(400);
  expect((await files.moveFolder({ oldPath: '/missing', newPath: '/b' })).status).toBe(404);
  await files.moveFolder({ oldPath: 'a', newPath: 'b/c' });
  expect(await contents()).toEqual(['/ab/y.txt@1', '/b/c/deep/x.txt@1']);
});

test('refuses a move that would push a path inside past the limits', async () => {
  const { upload, files } = await workspaceOwner(server);
  await upload(`${'/d'.repeat(63)}/x`);
  expect((await files.moveFolder({ oldPath: '/d', newPath: '/e/d' })).error.code).toBe(
    'invalid_path',
  );
  expect((await files.moveFolder({ oldPath: '/d', newPath: '/longer' })).status).toBe(200);
});

test('a duplicate gets the first free copy name, and stays private', async () => {
  const { upload, files } = await workspaceOwner(server);
  const { uuid, path } = await upload('/backup.tar.gz');
  await files.setAccess({ path, access: 'private' });
  expect((await files.duplicate(uuid)).data).toMatchObject({
    name: 'backup (copy).tar.gz',
    private: true,
  });
  expect((await files.duplicate(uuid)).data.name).toBe('backup (copy 2).tar.gz');
});

test('versions that are moved in turn are one file again, and join no other file', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  const versions = [await upload('/a.txt'), await upload('/a.txt'), await upload('/a.txt')];
  await upload('/other.txt');
  expect((await files.move({ uuid: versions[2].uuid, newPath: '/other.txt' })).status).toBe(409);

  for (const { uuid } of versions)
    expect((await files.move({ uuid, newPath: '/b.txt' })).status).toBe(200);
  await upload('/b.txt');
  expect(await contents()).toEqual([
    '/b.txt@4',
    '/b.txt@3',
    '/b.txt@2',
    '/b.txt@1',
    '/other.txt@1',
  ]);
  expect((await files.list()).data.total).toBe(2);
});
