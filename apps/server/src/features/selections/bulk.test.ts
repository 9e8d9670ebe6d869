import { expect, test } from 'vitest';
import { fillFolder } from '../../../../../testing/fill-folder';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();
const trash = true;

test('select all, less some, is one request, and Undo restores just what it deleted', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  await files.trash(await upload('/a.txt'));
  for (const path of ['/a.txt', '/a.txt', '/docs/b.txt']) await upload(path);
  const kept = await upload('/kept.txt');
  await files.trash((await files.get({ path: '/a.txt' })).data);
  const before = [await contents(), await contents({ trash })];

  const { data } = await files.bulk({
    action: 'trash',
    selection: { listing: {}, except: [kept.uuid] },
  });
  expect([data.count, await contents()]).toEqual([2, ['/kept.txt@1']]);
  await files.undo(data.undoId);
  expect([await contents(), await contents({ trash })]).toEqual(before);
  expect((await files.undo(data.undoId)).status).toBe(404);
});

test('search results move from their own folders, with a matching folder whole, and back', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  for (const path of ['/a/cat.txt', '/a/cat.txt', '/a/dog.txt', '/b/cats/tom.txt'])
    await upload(path);
  const before = await contents();

  const { data } = await files.bulk({
    action: 'move',
    selection: { listing: { search: 'cat' } },
    destination: '/new',
  });
  expect(await contents()).toEqual([
    '/a/dog.txt@1',
    '/b/',
    '/new/cat.txt@2',
    '/new/cat.txt@1',
    '/new/cats/tom.txt@1',
  ]);
  await files.undo(data.undoId);
  expect(await contents()).toEqual(before);
});

test('one refusal stops the whole action', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  const [a, b, c] = [await upload('/a/x.txt'), await upload('/b/x.txt'), await upload('/c.txt')];
  const { data: folder } = await files.setAccess({ path: '/a', access: 'private' });
  const before = await contents();
  const move = (uuids, destination, publish?) =>
    files.bulk({ action: 'move', selection: { uuids }, destination, publish });

  const replies = [
    await move([c.uuid, a.uuid, b.uuid], '/new'),
    await move([c.uuid, a.uuid], '/b'),
    await move([c.uuid, folder.uuid], '/a/inner'),
    await move([c.uuid, a.uuid], '/new', false),
    await files.bulk({ action: 'trash', selection: { uuids: [c.uuid, crypto.randomUUID()] } }),
    await files.bulk({ action: 'purge', selection: { listing: {} } }),
  ];
  expect(replies.map(({ error }) => error.code)).toEqual([
    'path_taken',
    'path_taken',
    'invalid_path',
    'would_publish',
    'not_found',
    'invalid_input',
  ]);
  expect(await contents()).toEqual(before);
});

test('a selection in the trash is restored, or deleted for good', async () => {
  const { upload, files, contents, client } = await workspaceOwner(server);
  for (const path of ['/docs/a.txt', '/docs/a.txt', '/docs/deep/b.txt', '/c.txt'])
    await upload(path, '1');
  await files.bulk({ action: 'trash', selection: { listing: {} } });

  await files.bulk({
    action: 'restore',
    selection: { listing: { trash, path: '/docs', stacked: false } },
  });
  await files.bulk({ action: 'purge', selection: { listing: { trash } } });
  expect([await contents(), await contents({ trash })]).toEqual([
    ['/docs/a.txt@2', '/docs/a.txt@1', '/docs/deep/b.txt@1'],
    [],
  ]);
  expect((await client.actor()).data.usage.bytes).toBe(3);
});

test("nobody undoes another's change, or selects past their root", async () => {
  const owner = await workspaceOwner(server);
  const [one, two] = [await owner.customer({ root: '/1' }), await owner.customer({ root: '/2' })];
  const { uuid } = await one.upload('/a.txt');
  expect((await two.files.zip({ uuids: [uuid] })).status).toBe(404);
  expect(
    (await two.files.bulk({ action: 'trash', selection: { listing: { search: 'a' } } })).data.count,
  ).toBe(0);

  const { undoId } = (await one.files.bulk({ action: 'trash', selection: { uuids: [uuid] } })).data;
  for (const other of [two, owner]) expect((await other.files.undo(undoId)).status).toBe(404);
});

test('a folder of 5,000 files is renamed, trashed and restored whole, and nothing beside it changes', async () => {
  const { upload, files, workspace } = await workspaceOwner(server);
  await fillFolder(server, workspace.id, '/big', 5000);
  const beside = await upload('/big one/file-1.txt');
  const count = async (query) => (await files.list({ ...query, limit: 1 })).data.total;

  await files.moveFolder({ oldPath: '/big', newPath: '/large' });
  await files.trashFolder('/large');
  expect([await count({ search: 'file' }), await count({ trash, path: '/large' })]).toEqual([
    1, 5000,
  ]);
  await files.restoreFolder('/large');
  expect([await count({ path: '/large' }), await count({ trash })]).toEqual([5000, 0]);

  // The last of them has a namesake there.
  await upload('/target/file-5000.txt');
  const everything = { listing: { path: '/large' } };
  expect(
    (await files.bulk({ action: 'move', selection: everything, destination: '/target' })).status,
  ).toBe(409);
  expect((await files.bulk({ action: 'trash', selection: everything })).data.count).toBe(5000);
  expect([await count({ path: '/large' }), await count({ path: '/target' })]).toEqual([0, 1]);
  expect((await files.get({ uuid: beside.uuid })).data).toEqual(beside);
});

test.each(['trash', 'purge'])(
  '%s spares an excluded row whose folder matches the search too',
  async (action) => {
    const { upload, files, contents } = await workspaceOwner(server);
    const kept = await upload('/report/keep.txt');
    await upload('/report/old/a.txt');
    const side = { trash: action === 'purge' };
    if (side.trash) await files.trashFolder('/report');

    await files.bulk({
      action,
      selection: { listing: { search: 'report', ...side }, except: [kept.uuid] },
    });
    expect(await contents(side)).toEqual(['/report/keep.txt@1']);
  },
);

test('rows of several deletes are all restored when their folder is selected too', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  for (const name of ['a', 'b']) await files.trash(await upload(`/r/${name}.txt`));
  await files.bulk({ action: 'restore', selection: { listing: { trash, search: 'r' } } });
  expect(await contents()).toEqual(['/r/a.txt@1', '/r/b.txt@1']);
});

test('Undo restores the rest of a folder from which one file is already back', async () => {
  const { upload, files, contents } = await workspaceOwner(server);
  const [first] = [await upload('/u/a.txt'), await upload('/u/b.txt')];
  const { data } = await files.bulk({ action: 'trash', selection: { listing: {} } });
  await files.restore(first);
  await files.undo(data.undoId);
  expect(await contents()).toEqual(['/u/a.txt@1', '/u/b.txt@1']);
});

test('two files of one delete that have come to share a name are not both restored', async () => {
  const { upload, files } = await workspaceOwner(server);
  const [old, newer, other] = [await upload('/d/x'), await upload('/d/x'), await upload('/d/y')];
  await files.bulk({ action: 'trash', selection: { uuids: [old.uuid, other.uuid] } });
  await files.move({ uuid: newer.uuid, newPath: '/d/y' });
  await files.trash(newer);
  await files.purge(newer);
  expect((await files.restoreFolder('/d')).status).toBe(409);
});

test('a selection of a listing covers what was there when its page was read', async () => {
  const { files, upload, contents } = await workspaceOwner(server);
  const [renamed, spared] = [await upload('/in/a.txt'), await upload('/in/spared.txt')];
  const [outside, restored] = [await upload('/moved.txt'), await upload('/in/restored.txt')];
  await upload('/in/sub/b.txt');
  await files.trash(restored);
  const { asOf } = (await files.list({ path: '/in' })).data;

  const added = await upload('/in/added.txt');
  await upload('/in/spared.txt');
  await files.move({ uuid: outside.uuid, newPath: '/in/moved.txt' });
  await files.restore(restored);
  await files.rename({ uuid: renamed.uuid, name: 'renamed.txt' });

  const listing = { path: '/in', asOf };
  expect((await files.arrivals(listing)).data.uuids).toContain(added.uuid);
  const { data } = await files.bulk({
    action: 'trash',
    selection: { listing, except: [spared.uuid] },
  });
  expect(data.count).toBe(2);
  expect(await contents()).toEqual([
    ...['/in/added.txt@1', '/in/moved.txt@1', '/in/restored.txt@1'],
    ...['/in/spared.txt@2', '/in/spared.txt@1'],
  ]);
});

test('in a search too, where a new name makes a later match', async () => {
  const { files, upload, contents } = await workspaceOwner(server);
  await upload('/draft.txt');
  const { uuid } = await upload('/final.txt');
  const { asOf } = (await files.list({ search: 'draft' })).data;
  await files.rename({ uuid, name: 'no draft.txt' });

  await files.bulk({ action: 'trash', selection: { listing: { search: 'draft', asOf } } });
  expect(await contents()).toEqual(['/no draft.txt@1']);
});

test('in the trash too, so what is deleted afterwards is not purged unseen', async () => {
  const { files, upload, contents } = await workspaceOwner(server);
  await files.trash(await upload('/seen.txt'));
  const { asOf } = (await files.list({ trash: true })).data;
  await files.trash(await upload('/later.txt'));
  await files.trash(await upload('/docs/later.txt'));

  await files.bulk({ action: 'purge', selection: { listing: { trash: true, asOf } } });
  expect(await contents({ trash: true })).toEqual(['/docs/later.txt@1', '/later.txt@1']);
});
