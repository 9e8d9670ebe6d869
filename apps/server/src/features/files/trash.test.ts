import { describe, expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();
const trash = true;

test('a version rejoins its file, but never another file at its path', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  const [first, second] = [await upload('/a.txt'), await upload('/a.txt')];
  await files.trash(second);
  expect([await contents(), await contents({ trash })]).toEqual([['/a.txt@1'], ['/a.txt@2']]);
  expect((await files.restore(second)).data).toMatchObject({ uuid: second.uuid, version: 2 });

  await files.trash({ uuid: first.uuid, all: true });
  await upload('/a.txt');
  expect((await files.restore(first)).status).toBe(409);
  expect(await contents({ trash })).toEqual(['/a.txt@2', '/a.txt@1']);
});

test('a stacked row of the trash is its newest trashed version, in every order', async () => {
  const { upload, files } = await workspaceOwner(server);
  const [oldest, partly] = [await upload('/a.txt', '1'), await upload('/a.txt', '333')];
  await upload('/a.txt', '1');
  for (const version of [oldest, partly]) await files.trash(version);
  await upload('/b.txt', '4444');
  server.skip(1000);
  const wholly = await upload('/b.txt', '22');
  await files.trash({ uuid: wholly.uuid, all: true });

  const orders = { name: [partly, wholly], size: [wholly, partly], date: [partly, wholly] };
  for (const [sort, expected] of Object.entries(orders)) {
    const query = { trash, stacked: true, sort, limit: 1 };
    const { data: first } = await files.list(query);
    const { data: second } = await files.list({ ...query, cursor: first.nextCursor });
    expect([first.total, second.nextCursor]).toEqual([2, null]);
    expect([...first.entries, ...second.entries]).toMatchObject(
      expected.map(({ uuid }) => ({ uuid })),
    );
  }
});

test('restoring a folder undoes its newest delete alone', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  await files.trash(await upload('/docs/earlier.txt'));
  await upload('/docs/deep/kept.txt');
  await files.create({ path: '/docs/empty' });
  await files.trashFolder('/docs');
  expect(await contents()).toEqual([]);

  await files.restoreFolder('/docs');
  expect(await contents()).toEqual(['/docs/deep/kept.txt@1', '/docs/empty/']);
  expect(await contents({ trash })).toEqual(['/docs/earlier.txt@1']);
});

test('one file can be restored from a deleted folder, and the rest later', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  const wanted = await upload('/docs/deep/a.txt');
  await upload('/docs/b.txt');
  await files.trashFolder('/docs');
  await files.restore(wanted);
  expect(await contents()).toEqual(['/docs/deep/a.txt@1']);
  await files.restoreFolder('/docs');
  expect(await contents()).toEqual(['/docs/b.txt@1', '/docs/deep/a.txt@1']);
});

test('folders deleted from one path show as one, and go for good together', async () => {
  const { upload, files, names, contents } = await workspaceOwner(server);
  for (const name of ['one', 'two']) {
    await upload(`/docs/${name}`, '123');
    await files.trashFolder('/docs');
  }
  await upload('/docs/live');

  expect((await files.list({ trash })).data).toMatchObject({
    total: 1,
    entries: [{ name: 'docs', size: 6 }],
  });
  expect(await names({ trash, path: '/docs' })).toEqual(['one', 'two']);
  expect(await names({ trash, search: 'docs' })).toEqual(['docs', 'one', 'two']);
  expect((await files.restoreFolder('/docs')).status).toBe(409);

  await files.purgeFolder('/docs');
  expect([await contents(), await contents({ trash })]).toEqual([['/docs/live@1'], []]);
});

test('only what is in the trash can be restored or deleted for good', async () => {
  const { upload, files } = await workspaceOwner(server);
  const file = await upload('/docs/a.txt');
  const replies = [
    await files.purge(file),
    await files.restore(file),
    await files.purgeFolder('/docs'),
    await files.restoreFolder('/docs'),
    await files.trashFolder('/missing'),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
});

describe('restoring never makes a file public', () => {
  test.each([
    ['made public', (files) => files.setAccess({ path: '/vault', access: 'public' })],
    ['left behind', (files) => files.moveFolder({ oldPath: '/vault/docs', newPath: '/docs' })],
    [
      'replaced',
      (files) => files.trashFolder('/vault').then(() => files.create({ path: '/vault' })),
    ],
  ])('when its private folder was %s', async (_how, change) => {
    const { upload, files } = await workspaceOwner(server);
    const file = await upload('/vault/docs/secret.txt');
    await files.setAccess({ path: '/vault', access: 'private' });
    await files.trash(file);
    expect((await change(files)).ok).toBe(true);

    expect((await files.restore(file)).data.private).toBe(true);
    expect((await fetch(`${server.cdnUrl}/${file.uuid}`)).status).toBe(403);
  });

  test.each([
    ['made public', (files) => files.setAccess({ path: '/vault/a.txt', access: 'public' })],
    ['published with its folder', (files) => files.setAccess({ path: '/vault', access: 'public' })],
    ['moved out', (files, { uuid }) => files.move({ uuid, newPath: '/a.txt' })],
    [
      'moved out in bulk',
      (files, { uuid }) =>
        files.bulk({ action: 'move', selection: { uuids: [uuid] }, destination: '/' }),
    ],
  ])('when the rest of its versions were %s', async (_how, publish) => {
    const { upload, files } = await workspaceOwner(server);
    const kept = await upload('/vault/a.txt', 'for everyone');
    const secret = await upload('/vault/a.txt', 'secret');
    await files.setAccess({ path: '/vault', access: 'private' });
    await files.trash(secret);
    expect((await publish(files, kept)).ok).toBe(true);

    expect((await files.restore(secret)).status).toBe(409);
    expect(await (await fetch(`${server.cdnUrl}/${kept.uuid}`)).text()).toBe('for everyone');
    await files.move({ uuid: kept.uuid, newPath: '/b.txt' });
    expect((await files.restore(secret)).data).toMatchObject({ version: 2, private: true });
    expect((await fetch(`${server.cdnUrl}/${secret.uuid}`)).status).toBe(403);
    expect(await problemsIn(server.deps)).toEqual([]);
  });
});
