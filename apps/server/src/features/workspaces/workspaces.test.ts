import { expect, test } from 'vitest';
import { PASSWORD, verifiedUser, visitor, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests({ MAX_WORKSPACES: '2' });

test('a new workspace has its owner and the default settings', async () => {
  const { http, id } = await verifiedUser(server);
  const created = await http('POST /workspace/create', { name: '<b>x</b>', path: ' /Acme/ ' });
  expect(created).toMatchObject({
    status: 201,
    body: {
      name: '<b>x</b>',
      path: 'Acme',
      owner: id,
      users: id,
      admins: '',
      storage: 0,
      MaxStorage: 10 * 2 ** 30,
      CacheAlgo: 'LRU',
      CacheTime: 3600,
      BrowserCache: 60,
      autoOptimizeOnFly: true,
      autoMinify: false,
      versions: true,
      keepLocation: false,
      secure: false,
      devMode: false,
      keys: '[]',
    },
  });
  expect((await http(`GET /workspace/get/${created.body.id}`)).body).toEqual(created.body);
  expect((await http('GET /workspace/get/myworkspaces')).body).toEqual([created.body]);
  expect((await http('POST /workspace/create', { name: 'Other', path: 'ACME' })).status).toBe(409);
});

test.each(['', 'a/b', 'a b', '..', 'Logos', 'healthz', crypto.randomUUID()])(
  'refuses the path "%s"',
  async (path) => {
    const { client } = await verifiedUser(server);
    expect((await client.workspaces.create({ name: 'Team', path })).status).toBe(400);
  },
);

test('the limit holds when creations race', async () => {
  const { client } = await verifiedUser(server);
  const replies = await Promise.all(
    ['a', 'b', 'c', 'd'].map((name) => client.workspaces.create({ name, path: `race-${name}` })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 403, 403]);
});

test('the choice lasts across sign-ins, the header overrides it, and null clears it', async () => {
  const owner = await workspaceOwner(server);
  const { data: other } = await owner.client.workspaces.create({ name: 'Other', path: 'other' });
  const { client, http } = visitor(server);
  await client.auth.logIn({ email: owner.email, password: PASSWORD });

  expect((await client.actor()).data.workspaceId).toBe(owner.workspace.id);
  expect((await http('GET /actor', undefined, { 'x-workspace-id': other.id })).body.workspace).toBe(
    other.id,
  );
  await client.workspaces.choose(null);
  expect((await client.actor()).error.code).toBe('no_workspace');
});

test("another's workspace, and all that is in it, does not exist", async () => {
  const { workspace, upload } = await workspaceOwner(server);
  const file = await upload('/a.txt');
  const { client, http } = await workspaceOwner(server);
  const replies = [
    await client.workspaces.get(workspace.id),
    await client.workspaces.choose(workspace.id),
    await client.files.read(file.uuid),
    await client.files.trash(file),
    await http('GET /cdn/storage/list', undefined, { 'x-workspace-id': workspace.id }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
});
