import { describe, expect, test } from 'vitest';
import { photo } from '../../../../../testing/images';
import { httpCaller, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { DAY } from '../../base/clock';

const server = serverForTests({ CDN_URL: 'http://cdn.example.net' });

async function owner() {
  const person = await workspaceOwner(server);
  const { workspaces } = person.client;
  return {
    ...person,
    save: workspaces.saveSettings,
    load: async () => (await workspaces.get(person.workspace.id)).data,
  };
}

test('saves what is sent, normalised, and leaves the rest', async () => {
  const { save, workspace } = await owner();
  const { data } = await save({
    boundDomain: 'https://WWW.Example.com/',
    allowedDomains: ['*.Example.com', 'münchen.de', 'https://münchen.de/'],
    cacheSeconds: 0,
    versions: false,
    keepLocation: true,
    logo: new Blob([await photo()]),
  });
  expect(data).toEqual({
    ...workspace,
    boundDomain: 'www.example.com',
    allowedDomains: ['*.example.com', 'xn--mnchen-3ya.de'],
    cacheSeconds: 0,
    versions: false,
    keepLocation: true,
    logo: expect.any(String),
    revision: 2,
  });
  expect((await save({ boundDomain: null, logo: null })).data).toEqual({
    ...data,
    logo: null,
    boundDomain: null,
    revision: 3,
  });
});

test('never changes the owner, the members or the limits', async () => {
  const { http, load, workspace } = await owner();
  const form = new FormData();
  form.set(
    'data',
    JSON.stringify({
      owner: 'x',
      users: 'x',
      admins: 'x',
      storage: 9,
      MaxStorage: 9,
      MaxMemory: 9,
      CacheTime: '30',
    }),
  );
  await http('PUT /workspace/savesettings', form);
  expect(await load()).toEqual({ ...workspace, cacheSeconds: 30, revision: 2 });
});

test('a refusal names its field, and saves nothing', async () => {
  const other = await owner();
  await other.save({ boundDomain: 'taken.example.com' });
  const { save, load, workspace } = await owner();
  const refused = [
    [{ path: other.workspace.path.toUpperCase() }, 409],
    [{ path: 'logos' }, 400],
    [{ boundDomain: 'Taken.example.com' }, 409],
    [{ boundDomain: 'cdn.example.net' }, 400],
    [{ boundDomain: 'localhost' }, 400],
    [{ boundDomain: '127.0.0.1' }, 400],
    [{ boundDomain: '*.example.com' }, 400],
    [{ allowedDomains: ['a..b'] }, 400],
    [{ browserCacheSeconds: -1 }, 400],
    [{ uploadKeys: [{ name: '', path: '/..', allowed: null }] }, 400],
    [{ logo: new Blob(['text']) }, 400],
  ];
  for (const [change, status] of refused) {
    expect(await save({ name: 'Renamed', ...change })).toMatchObject({
      status,
      error: { field: Object.keys(change)[0] },
    });
  }
  expect(await load()).toEqual(workspace);
});

test('Allowed Domains that began from an older revision are refused', async () => {
  const {
    save,
    load,
    workspace: { revision },
  } = await owner();
  await save({ allowedDomains: ['first.example'], revision });
  expect((await save({ allowedDomains: [], revision })).error).toMatchObject({
    code: 'stale_revision',
    field: 'allowedDomains',
  });
  expect((await load()).allowedDomains).toEqual(['first.example']);
});

describe('upload keys', () => {
  const draft = { name: 'Site', path: 'inbox', allowed: ['.JPG', 'tar.gz'] };

  function uploadWith(key, name, path?) {
    const form = new FormData();
    form.set('file', new Blob([name]), name);
    if (path) form.set('path', path);
    return httpCaller(server)('POST /cdn/upload', form, {
      'x-upload-key': key,
      origin: 'https://site.example',
    });
  }

  test('add files of their types below their path, replace nothing, and are counted', async () => {
    const { save, load, contents } = await owner();
    const [{ key }] = (await save({ uploadKeys: [draft] })).data.uploadKeys;
    const replies = [
      await uploadWith(key, 'PHOTO.JPG'),
      await uploadWith(key, 'PHOTO.JPG'),
      await uploadWith(key, 'a.tar.gz', '/deep'),
      await uploadWith(key, 'a.exe', '/refused'),
      await uploadWith(key, 'a.jpg', '../'),
      await uploadWith('wrong', 'a.jpg'),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 415, 400, 401]);
    expect(replies[0].headers.get('access-control-allow-origin')).toBe('*');
    expect(await contents()).toEqual([
      '/inbox/deep/a.tar.gz@1',
      '/inbox/PHOTO (2).JPG@1',
      '/inbox/PHOTO.JPG@1',
    ]);
    expect((await load()).uploadKeys).toEqual([
      {
        id: 1,
        name: 'Site',
        key,
        path: '/inbox',
        allowed: ['jpg', 'tar.gz'],
        allowedActions: '',
        used: 3,
      },
    ]);
  });

  test('keep their value when edited, and cannot be chosen or revived', async () => {
    const { save } = await owner();
    const [first, second] = (await save({ uploadKeys: [draft, draft] })).data.uploadKeys;
    expect((await save({ uploadKeys: [{ ...second, name: 'Edited' }] })).data.uploadKeys).toEqual([
      { ...second, name: 'Edited' },
    ]);
    await save({ uploadKeys: [first, { ...draft, key: 'chosen' }] });
    for (const key of [first.key, second.key, 'chosen'])
      expect((await uploadWith(key, 'a.jpg')).status).toBe(401);
  });

  test('saved by two admins from one revision: the second is told', async () => {
    const { save, load, workspace } = await owner();
    const replies = await Promise.all(
      [1, 2].map(() => save({ uploadKeys: [draft], revision: workspace.revision })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await load()).uploadKeys).toHaveLength(1);
  });

  test('show without values to a Member, and not at all to a token', async () => {
    const { save, addMember, customer, workspace } = await owner();
    await save({ uploadKeys: [draft] });
    const member = (await addMember()).client.workspaces;
    const token = (await customer({ permissions: ['settings:read', 'settings:manage'] })).client
      .workspaces;

    expect((await member.list()).data[0].uploadKeys).toMatchObject([{ name: 'Site', key: null }]);
    expect((await token.saveSettings({ name: 'By a token' })).data.uploadKeys).toEqual([]);
    expect((await token.get(workspace.id)).data.uploadKeys).toEqual([]);
    expect((await token.saveSettings({ uploadKeys: [] })).status).toBe(403);
  });
});

test('deleting a workspace takes its name, and releases its bytes', async () => {
  const { client, upload, files, workspace, customer } = await owner();
  const token = await customer({ root: '/c' });
  await files.trash(await upload('/docs/old.txt'));
  const { uuid } = await upload('/docs/deep/a.txt');
  const { db, clock } = server.deps;
  const released = async () =>
    (
      await db
        .selectFrom('looseBlobs')
        .select('id')
        .where('sweepAt', '<', clock.now() + DAY)
        .execute()
    ).length;
  const before = await released();

  expect((await client.workspaces.delete({ name: 'Another' })).status).toBe(400);
  expect((await client.workspaces.delete({ name: workspace.name })).status).toBe(200);
  expect(await released()).toBe(before + 2);
  const changes = db.selectFrom('changes').select('path').where('workspaceId', '=', workspace.id);
  expect(await changes.execute()).toEqual([]);
  expect((await client.auth.me()).data.workspaceId).toBeNull();
  expect((await token.files.list()).status).toBe(401);
  expect((await fetch(`${server.cdnUrl}/${uuid}`)).status).toBe(404);
});
