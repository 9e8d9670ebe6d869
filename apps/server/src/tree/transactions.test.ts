import { unwrap } from '@stowage/api-client';
import { expect, test, vi } from 'vitest';
import { countBlobs } from '../../../../testing/count-blobs';
import { workspaceOwner } from '../../../../testing/people';
import { problemsIn } from '../../../../testing/reports';
import { serverForTests } from '../../../../testing/server';
import { wholeWorkspace } from '../base/actor';
import { DAY, HOUR } from '../base/clock';
import { Refusal } from '../base/errors';
import { sweepBlobs } from '../blobs/sweep';
import { createFolder } from './nodes';
import { writeContent } from './transactions';

const server = serverForTests();

/** The first starts at once, so the others are one group. Each gives the transaction that it ran in. */
function createTogether({ workspace }, names) {
  const actor = { ...wholeWorkspace(workspace.id), subject: 'test', permissions: ['files:write'] };
  return Promise.allSettled(
    names.map((name) =>
      writeContent(server.deps, actor, async (tree) => {
        await createFolder(tree, { parent: tree.root, name });
        if (name === 'refused') throw new Refusal('forbidden', 'Refused.');
        return { transaction: tree.db, write: tree.write };
      }),
    ),
  );
}

test('writes that arrive together share a commit, and each is numbered and announced', async () => {
  const owner = await workspaceOwner(server);
  const announced = vi.fn();
  server.deps.events.on('changed', announced);
  const results = (await createTogether(owner, ['a', 'b', 'c', 'd'])).map(({ value }) => value);

  expect(new Set(results.map(({ transaction }) => transaction)).size).toBe(2);
  expect(results.map(({ write }) => write - results[0].write)).toEqual([0, 1, 2, 3]);
  for (const { write } of results)
    expect(announced).toHaveBeenCalledWith(owner.workspace.id, write);
  await owner.upload('/e.txt');
  expect((await unwrap(owner.files.changes())).changes).toHaveLength(5);
});

test('one that is refused, or that the database rejects, takes no other with it', async () => {
  const owner = await workspaceOwner(server);
  for (const names of [
    ['a', 'b', 'refused', 'c'],
    ['d', 'e', 'e', 'f'],
  ]) {
    const statuses = (await createTogether(owner, names)).map(({ status }) => status);
    expect(statuses).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  }
  expect(await owner.names()).toEqual([...'abcdef']);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('uploads that arrive together keep to the quota', async () => {
  const { files, contents } = await (await workspaceOwner(server)).customer({
    root: '/c',
    quota: 1000,
  });
  const before = await countBlobs(server);
  const results = await Promise.all(
    Array.from({ length: 16 }, () =>
      files.upload({ file: new Blob(['x'.repeat(100)]), name: 'a' }),
    ),
  );
  expect(results.map(({ status }) => status).sort()).toEqual([
    ...Array(10).fill(200),
    ...Array(6).fill(413),
  ]);
  expect(await contents()).toEqual(Array.from({ length: 10 }, (_, nth) => `/a@${10 - nth}`));
  expect((await countBlobs(server)) - before).toBe(10);
});

test('uploads that arrive together and meet on a name each get what they asked for', async () => {
  const { files, upload, contents } = await workspaceOwner(server);
  await upload('/in/first');
  const { uuid: parent } = await unwrap(files.get({ path: '/in' }));
  const send = (to) => unwrap(files.upload({ file: new Blob(['x']), ...to }));
  const kinds = [
    { folder: '/in', name: 'a' },
    { parent, name: 'a' },
    { parent, name: 'b', ifTaken: 'keep-both' },
    { folder: '/in/new', name: 'c' },
  ];
  await Promise.all([1, 2, 3].flatMap(() => kinds.map(send)));
  expect((await contents()).sort()).toEqual([
    ...[1, 2, 3, 4, 5, 6].map((version) => `/in/a@${version}`),
    ...['/in/b (2)@1', '/in/b (3)@1', '/in/b@1', '/in/first@1'],
    ...[1, 2, 3].map((version) => `/in/new/c@${version}`),
  ]);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('the blob ids that a burst leaves spare are swept, and never used after that', async () => {
  const { upload } = await workspaceOwner(server);
  await Promise.all(Array.from({ length: 16 }, (_, nth) => upload(`/${nth}.txt`)));
  server.skip(DAY + HOUR);
  await sweepBlobs(server.deps);
  expect(await server.deps.db.selectFrom('looseBlobs').selectAll().execute()).toEqual([]);
  expect(await (await fetch((await upload('/later.txt', 'later')).url)).text()).toBe('later');
});
