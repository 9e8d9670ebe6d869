import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { problemsIn } from '../../../../../testing/reports';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

test('a restored version brings those that were deleted with it, and no earlier ones', async () => {
  const { files, upload, contents } = await workspaceOwner(server);
  const versions = [];
  for (let n = 0; n < 4; n++) versions.push(await upload('/a.txt'));
  await files.trash(versions[0]);
  await files.trash({ uuid: versions[3].uuid, all: true });

  expect(await unwrap(files.restore(versions[2]))).toMatchObject({ version: 3, remaining: 1 });
  expect(await contents()).toEqual(['/a.txt@4', '/a.txt@3', '/a.txt@2']);
});

test("a restored folder lists its files' older versions", async () => {
  const { files, upload, names } = await workspaceOwner(server);
  for (let n = 0; n < 3; n++) await upload('/docs/a.txt');
  await files.trashFolder('/docs');
  await files.restoreFolder('/docs');

  expect(await names({ path: '/docs', stacked: false })).toEqual(['a.txt', 'a.txt', 'a.txt']);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('a folder says what remains, and everything brings that too, where its name is free', async () => {
  const { files, upload, contents } = await workspaceOwner(server);
  await files.trash(await upload('/docs/taken.txt', 'old'));
  await files.trash(await upload('/docs/in/early.txt'));
  await files.create({ path: '/docs/empty' });
  await files.trashFolder('/docs');
  await upload('/docs/taken.txt', 'newer');
  await files.trashFolder('/docs');

  expect((await unwrap(files.restoreFolder('/docs'))).remaining).toBe(2);
  await files.trashFolder('/docs');
  expect((await unwrap(files.restoreFolder({ path: '/docs', everything: true }))).remaining).toBe(
    1,
  );
  expect(await contents()).toEqual(['/docs/empty/', '/docs/in/early.txt@1', '/docs/taken.txt@1']);
  expect((await files.get({ path: '/docs/taken.txt' })).data.size).toBe('newer'.length);
  expect(await problemsIn(server.deps)).toEqual([]);
});

test('keep-both gives what comes back a number', async () => {
  const { files, upload, contents } = await workspaceOwner(server);
  const file = await upload('/a.txt');
  await upload('/docs/b.txt');
  await files.bulk({ action: 'trash', selection: { listing: {} } });
  await upload('/a.txt');
  await files.create({ path: '/docs' });

  expect((await files.restore(file)).status).toBe(409);
  const ifTaken = 'keep-both';
  expect((await unwrap(files.restore({ uuid: file.uuid, ifTaken }))).name).toBe('a (2).txt');
  expect((await unwrap(files.restoreFolder({ path: '/docs', ifTaken }))).name).toBe('docs (2)');
  expect(await contents()).toEqual(['/a (2).txt@1', '/a.txt@1', '/docs/', '/docs (2)/b.txt@1']);
});

test.each(['/clients/7', '/clients'])(
  'undoing the delete of %s takes the place of the empty folder that a mint has made since',
  async (path) => {
    const { files, mintToken, customer, contents } = await workspaceOwner(server);
    const root = '/clients/7';
    await (await customer({ root })).upload('/a.txt');
    const selection = { uuids: [(await files.get({ path })).data.uuid] };
    const { undoId } = await unwrap(files.bulk({ action: 'trash', selection }));
    await mintToken({ root });

    await unwrap(files.undo(undoId));
    expect(await contents()).toEqual(['/clients/7/a.txt@1']);
    expect(await (await customer({ root })).names()).toEqual(['a.txt']);
    expect(await problemsIn(server.deps)).toEqual([]);
  },
);

test('a folder that a mint has made keeps its place once it holds something', async () => {
  const { files, customer } = await workspaceOwner(server);
  await (await customer({ root: '/c' })).upload('/old.txt');
  await files.trashFolder('/c');
  await (await customer({ root: '/c' })).upload('/new.txt');
  expect((await files.restoreFolder('/c')).status).toBe(409);
});

test('a token by rootId follows its folder, and is 404 once that is gone', async () => {
  const { client, files, contents } = await workspaceOwner(server);
  const { secret: apiKey } = await unwrap(client.apiKeys.create({ name: 'Backend' }));
  const { tokens } = createCdnClient({ baseUrl: server.url, apiKey });
  const mint = (root) => tokens.create({ subject: 's', permissions: ['files:read'], ...root });

  const { rootId } = await unwrap(mint({ root: '/a' }));
  await files.rename({ uuid: rootId, name: 'b' });
  expect((await unwrap(mint({ rootId }))).rootId).toBe(rootId);
  await files.trashFolder('/b');
  expect((await mint({ rootId })).status).toBe(404);
  expect((await mint({ rootId, root: '/a' })).status).toBe(400);
  expect(await contents()).toEqual([]);
});
