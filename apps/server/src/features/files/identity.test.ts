import { unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const changesOf = async ({ files }) => (await unwrap(files.changes())).changes;

test("a file's id is its versions', and lasts through rename, move, trash and restore", async () => {
  const owner = await workspaceOwner(server);
  const { files, upload } = owner;
  const { id, uuid } = await upload('/docs/a.txt');
  const newest = await upload('/docs/a.txt');
  expect(id).not.toBe(uuid);
  expect(newest.id).toBe(id);

  await unwrap(files.rename({ uuid, name: 'b.txt', all: true }));
  await unwrap(files.move({ uuid, newPath: '/c.txt', all: true }));
  await unwrap(files.trash({ uuid, all: true }));
  expect((await files.get({ id })).status).toBe(404);
  expect((await unwrap(files.list({ trash: true }))).entries).toMatchObject([{ id }]);
  await unwrap(files.restore({ uuid }));
  expect(await unwrap(files.get({ id }))).toMatchObject({ id, uuid: newest.uuid, path: '/c.txt' });

  const [made, ...changes] = await changesOf(owner);
  expect(changes.map((change) => change.id)).toEqual(Array(6).fill(id));
  expect(await unwrap(files.get({ id: made.id }))).toMatchObject({ uuid: made.id, path: '/docs' });
});

test('a version that is moved out is a new file, and the feed tells of a file that is emptied', async () => {
  const owner = await workspaceOwner(server);
  const { files, upload } = owner;
  const [first, second] = [await upload('/a.txt'), await upload('/a.txt')];
  const { id } = await unwrap(files.move({ uuid: first.uuid, newPath: '/b.txt' }));
  expect(id).not.toBe(first.id);
  expect((await unwrap(files.move({ uuid: second.uuid, newPath: '/b.txt' }))).id).toBe(id);

  expect((await files.get({ id: first.id })).status).toBe(404);
  expect((await changesOf(owner)).slice(2)).toMatchObject([
    { action: 'moved', id, uuid: first.uuid },
    { action: 'moved', id, uuid: second.uuid },
    { action: 'purged', id: first.id, uuid: first.id, path: '/a.txt' },
  ]);
});

test("an id finds nothing outside a token's root, nor tells where a version went", async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/acme' });
  const { id, uuid } = await customer.upload('/a.txt');
  await customer.upload('/a.txt');
  const outside = await unwrap(owner.files.move({ uuid, newPath: '/a.txt' }));

  expect((await customer.files.get({ id: outside.id })).status).toBe(404);
  expect((await unwrap(customer.files.get({ id }))).path).toBe('/a.txt');
  expect((await changesOf(customer)).at(-1)).toMatchObject({ action: 'purged', id, uuid });
});

test("an id is not a version's uuid, and is given alone", async () => {
  const { files, upload } = await workspaceOwner(server);
  const { id, uuid } = await upload('/a.txt');
  expect((await files.get({ id: uuid })).status).toBe(404);
  expect((await files.get({ id, uuid })).error.message).toContain('either id or uuid or path');
});
