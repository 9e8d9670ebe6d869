import { unwrap } from '@stowage/api-client';
import { describe, expect, test } from 'vitest';
import { openUpload } from '../../../../../testing/open-upload';
import { httpCaller, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const isServed = async ({ uuid }) =>
  (await fetch(`${server.cdnUrl}/${uuid}`, { method: 'HEAD' })).ok;

async function withPrivateFolder(path = '/secret') {
  const owner = await workspaceOwner(server);
  await owner.files.create({ path, kind: 'folder' });
  const folder = await unwrap(owner.files.setAccess({ path, access: 'private' }));
  return { ...owner, folder };
}

function formOf(fields, name = 'a.txt', content = 'content') {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  form.set('file', new File([content], name));
  return form;
}

describe('a write with a parent', () => {
  test('follows that folder, and creates nothing once it is deleted', async () => {
    const { files, http, folder, upload, contents } = await withPrivateFolder();
    const parent = folder.uuid;
    const selection = { uuids: [(await upload('/m.txt')).uuid] };
    const writes = () => [
      () => http('POST /cdn/storage/upload', formOf({ parent, path: 'in' })),
      () => files.create({ parent, path: 'new/b.txt' }),
      () => files.bulk({ action: 'move', selection, parent, destination: 'moved' }),
    ];

    await files.rename({ uuid: parent, name: 'renamed' });
    for (const write of writes()) await write();
    expect(await contents()).toEqual([
      '/renamed/in/a.txt@1',
      '/renamed/moved/m.txt@1',
      '/renamed/new/b.txt@1',
    ]);

    selection.uuids = [(await upload('/n.txt')).uuid];
    await files.trashFolder('/renamed');
    for (const write of writes()) expect((await write()).status).toBe(404);
    expect(await contents()).toEqual(['/n.txt@1']);
  });
});

describe('a write by a path that is stale', () => {
  test.each([
    ['renamed', ({ files }) => files.moveFolder({ oldPath: '/a/secret', newPath: '/a/other' })],
    ['deleted', ({ files }) => files.trashFolder('/a/secret')],
    ['renamed with its parent', ({ files }) => files.moveFolder({ oldPath: '/a', newPath: '/b' })],
    ['deleted with its parent', ({ files }) => files.trashFolder('/a')],
    [
      'renamed with its parent, which is there again',
      ({ files, upload }) =>
        files
          .moveFolder({ oldPath: '/a', newPath: '/b' })
          .then((moved) => upload('/a/index.html').then(() => moved)),
    ],
    ['purged', ({ files }) => files.trashFolder('/a/secret').then(() => files.purgeFolder('/'))],
  ])('makes a private folder that was %s private again', async (_, change) => {
    const owner = await withPrivateFolder('/a/secret');
    await unwrap(change(owner));
    expect(await isServed(await owner.upload('/a/secret/x.txt'))).toBe(false);
    expect(await isServed(await owner.upload('/a/open/x.txt'))).toBe(true);
  });

  test('keeps a new version private, when its file has just been renamed', async () => {
    const { files, upload } = await workspaceOwner(server);
    const { uuid } = await upload('/pay.txt');
    await files.setAccess({ uuid, access: 'private' });
    await files.rename({ uuid, name: 'salaries.txt' });
    expect(await isServed(await upload('/pay.txt'))).toBe(false);
  });

  test('takes no privacy from a folder that was public when it left', async () => {
    const { files, upload } = await workspaceOwner(server);
    await upload('/site/index.html');
    await files.moveFolder({ oldPath: '/site', newPath: '/old' });
    await files.setAccess({ path: '/old', access: 'private' });
    expect(await isServed(await upload('/site/index.html'))).toBe(true);
  });

  test('is refused when its folder leaves while the bytes arrive', async () => {
    const owner = await withPrivateFolder();
    const sending = openUpload(server, await owner.mintToken(), 'a.txt', 'start');
    const loose = server.deps.db.selectFrom('looseBlobs').select('id');
    await expect.poll(async () => (await loose.execute()).length).toBeGreaterThan(0);
    await owner.files.moveFolder({ oldPath: '/secret', newPath: '/renamed' });
    await owner.files.create({ path: '/secret' });

    const field = 'Content-Disposition: form-data; name="path"';
    const { status } = await sending.finish(`\r\n--x\r\n${field}\r\n\r\n/secret`);
    expect(status).toBe(404);
    expect(await owner.contents()).toEqual(['/renamed/', '/secret/']);
  });
});

test.each(['uuid', 'path'])(
  'Save as new by %s keeps a deleted private file private',
  async (by) => {
    const { files, upload } = await workspaceOwner(server);
    const file = await upload('/notes.txt');
    await files.setAccess({ uuid: file.uuid, access: 'private' });
    await files.trash({ uuid: file.uuid });

    const saved = await unwrap(files.saveAsNew({ [by]: file[by], content: 'edited' }));
    expect(saved).toMatchObject({ path: '/notes.txt', private: true, latestUrl: null });
    expect(await isServed(saved)).toBe(false);
  },
);

describe('an upload key', () => {
  async function keyFor(owner, path) {
    const uploadKeys = [{ name: 'Form', path, allowed: null }];
    const saved = await unwrap(owner.client.workspaces.saveSettings({ uploadKeys }));
    const headers = { 'x-upload-key': saved.uploadKeys[0].key };
    return {
      send: () => httpCaller(server)('POST /cdn/upload', formOf({}), headers),
      listed: async () => (await unwrap(owner.client.workspaces.get(saved.id))).uploadKeys,
    };
  }

  test('follows its folder, and is refused while that is deleted', async () => {
    const owner = await withPrivateFolder();
    const { send, listed } = await keyFor(owner, '/secret');
    await owner.files.moveFolder({ oldPath: '/secret', newPath: '/renamed' });
    await owner.files.create({ path: '/secret' });
    expect((await send()).body).toMatchObject({ path: '/renamed/a.txt', private: true });

    await owner.files.trashFolder('/renamed');
    await owner.files.create({ path: '/renamed' });
    await owner.client.workspaces.saveSettings({ uploadKeys: await listed() });
    expect(await listed()).toMatchObject([{ path: '/renamed', folderDeleted: true }]);
    expect((await send()).status).toBe(404);
  });

  test('follows a private folder that was made after it', async () => {
    const owner = await workspaceOwner(server);
    const { send } = await keyFor(owner, '/inbox');
    await owner.files.create({ path: '/inbox' });
    await owner.files.setAccess({ path: '/inbox', access: 'private' });
    await owner.files.moveFolder({ oldPath: '/inbox', newPath: '/applications' });
    expect((await send()).body.path).toBe('/applications/a.txt');
  });

  test('follows the folder that its first upload made', async () => {
    const owner = await withPrivateFolder();
    const { send } = await keyFor(owner, '/secret/in');
    await owner.files.moveFolder({ oldPath: '/secret', newPath: '/one' });
    expect((await send()).body.path).toBe('/one/in/a.txt');
    await owner.files.moveFolder({ oldPath: '/one/in', newPath: '/one/two' });
    expect((await send()).body.path).toBe('/one/two/a (2).txt');
  });
});

describe('undoing a move', () => {
  async function moved() {
    const owner = await withPrivateFolder();
    const file = await owner.upload('/a.txt');
    const move = (files, destination) =>
      unwrap(files.bulk({ action: 'move', selection: { uuids: [file.uuid] }, destination }));
    return { ...owner, file, move };
  }

  test('publishes only when told to', async () => {
    const { files, file, move } = await moved();
    const { undoId } = await move(files, '/secret');
    expect((await files.undo(undoId)).error.code).toBe('would_publish');
    expect(await isServed(file)).toBe(false);
    await unwrap(files.undo(undoId, { publish: true }));
    expect(await isServed(file)).toBe(true);
  });

  test('is refused, with the reason, once a colleague has moved the file on', async () => {
    const { files, file, move, addMember } = await moved();
    const { undoId } = await move(files, '/open');
    await move((await addMember()).files, '/secret');
    expect((await files.undo(undoId, { publish: true })).error).toMatchObject({
      code: 'changed_since',
      message: '"a.txt" has been moved since, to /secret/a.txt.',
    });
    expect(await isServed(file)).toBe(false);
  });
});

test('a private folder names what is public in it, and can take that back, in the trash too', async () => {
  const { files, upload, folder } = await withPrivateFolder();
  const [shown, trashed] = [await upload('/secret/in/a.txt'), await upload('/secret/b.txt')];
  const selection = { uuids: [shown.uuid, trashed.uuid] };
  await unwrap(files.bulk({ action: 'access', access: 'public', selection }));
  await files.trash(trashed);
  expect(await unwrap(files.exceptions(folder.uuid))).toMatchObject({
    total: 1,
    entries: [{ path: '/secret/in/a.txt' }],
  });

  await files.setAccess({ uuid: folder.uuid, access: 'private', clearExceptions: true });
  await unwrap(files.restore(trashed));
  expect([await isServed(shown), await isServed(trashed)]).toEqual([false, false]);
});

test('what was public when it was trashed is not, in a folder that has turned private', async () => {
  const { files, upload } = await workspaceOwner(server);
  const file = await upload('/docs/a.txt');
  await files.setAccess({ uuid: file.uuid, access: 'public' });
  await files.trash(file);
  await files.setAccess({ path: '/docs', access: 'private' });
  await unwrap(files.restore(file));
  expect(await isServed(file)).toBe(false);
});

test("a Member cannot change a workspace's access, and nobody can have it inherit", async () => {
  const { files, addMember } = await workspaceOwner(server);
  const member = await addMember();
  expect((await member.files.setAccess({ path: '/', access: 'public' })).status).toBe(403);
  expect((await files.setAccess({ path: '/', access: 'inherit' })).status).toBe(400);
});

test('the top of a workspace can be private, though not by a token with another root', async () => {
  const { client, files, upload, customer } = await workspaceOwner(server);
  const path = `closed-${crypto.randomUUID().slice(0, 8)}`;
  const { id, access } = await unwrap(
    client.workspaces.create({ name: 'A', path, access: 'private' }),
  );
  await client.workspaces.choose(id);
  const file = await upload('/clients/7/a.txt');
  expect([access, await isServed(file)]).toEqual(['private', false]);

  const guest = await customer({ root: '/clients/7', permissions: ['files:publish'] });
  expect((await guest.files.setAccess({ path: '/', access: 'public' })).status).toBe(400);
  await unwrap(files.setAccess({ path: '/', access: 'public' }));
  expect(await isServed(file)).toBe(true);
});
