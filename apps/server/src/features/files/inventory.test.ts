import { expect, test } from 'vitest';
import { unwrap } from '../../../../../packages/api-client/src/index';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const textOf = async (streaming) => {
  const { data, status } = await streaming;
  return data ? new Response(data).text() : status;
};

test("an inventory and the stored bytes keep to a token's root and grants", async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/7/open/a.txt', 'old');
  const [seen, hidden, outside] = [
    await owner.upload('/7/open/a.txt', 'newest'),
    await owner.upload('/7/hidden/b.txt'),
    await owner.upload('/8/c.txt'),
  ];
  await unwrap(owner.files.setAccess({ path: '/7/open', access: 'private' }));
  const grants = [{ path: '/hidden', permissions: [] }];
  const { files } = await owner.customer({ root: '/7', grants, public: true });

  const { uuid, etag, modifiedAt } = seen;
  expect((await unwrap(files.inventory('/'))).sort((a, b) => a.size - b.size)).toMatchObject([
    { kind: 'folder', path: 'open', private: true },
    { kind: 'file', path: 'open/a.txt', private: true, size: 6, uuid, etag, modifiedAt },
  ]);
  expect((await files.inventory('/hidden')).status).toBe(404);
  expect(await textOf(files.stream({ uuid, start: 3 }))).toBe('est');
  expect(await textOf(files.stream({ uuid, start: 7 }))).toBe(416);
  for (const file of [hidden, outside]) expect(await textOf(files.stream(file))).toBe(404);
});

test('trashed bytes reach those who could restore them, and pending ones only reviewers', async () => {
  const owner = await workspaceOwner(server);
  const trashed = await owner.upload('/a.txt', 'trashed');
  await unwrap(owner.files.trash(trashed));
  const pending = await (await owner.customer({ review: true })).upload('/b.txt', 'pending');
  const reader = await owner.customer({ permissions: ['files:read'] });
  const read = ({ files }) => Promise.all([trashed, pending].map((it) => textOf(files.stream(it))));
  expect([await read(owner), await read(reader)]).toEqual([
    ['trashed', 'pending'],
    [403, 403],
  ]);
});
