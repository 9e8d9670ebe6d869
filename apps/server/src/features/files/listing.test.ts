import { beforeAll, describe, expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

describe('a listing', () => {
  let owner: Awaited<ReturnType<typeof workspaceOwner>>;

  beforeAll(async () => {
    owner = await workspaceOwner(server);
    const sizes = [
      ['/img10.png', 1],
      ['/img2.png', 9],
      ['/img2.png', 4],
      ['/Zebra.txt', 3],
      ['/éclair.txt', 2],
      ['/zoo/Straße_1.txt', 5],
      ['/Art/100%/cat.png', 7],
    ];
    for (const [path, size] of sizes) {
      server.skip(1000);
      await owner.upload(path, 'x'.repeat(size));
    }
  });

  test.each([
    [{}, ['Art', 'zoo', 'éclair.txt', 'img2.png', 'img10.png', 'Zebra.txt']],
    [{ order: 'desc' }, ['zoo', 'Art', 'Zebra.txt', 'img10.png', 'img2.png', 'éclair.txt']],
    [{ sort: 'size' }, ['zoo', 'Art', 'img10.png', 'éclair.txt', 'Zebra.txt', 'img2.png']],
    [{ sort: 'date' }, ['zoo', 'Art', 'img10.png', 'img2.png', 'Zebra.txt', 'éclair.txt']],
    [{ search: 'PNG' }, ['cat.png', 'img2.png', 'img10.png']],
    [{ search: 'png', path: '/Art' }, ['cat.png']],
    [{ search: 'art/1' }, ['100%', 'cat.png']],
    [{ search: 'ar', path: '/Art' }, []],
    [{ search: '/art/100%/c', path: '/Art' }, ['cat.png']],
    [{ search: 'eclair' }, ['éclair.txt']],
    [{ search: 'STRASSE' }, ['Straße_1.txt']],
    [{ search: '_' }, ['Straße_1.txt']],
    [{ search: '%' }, ['100%', 'cat.png']],
  ])('with %o', async (query, names) => {
    expect(await owner.names(query)).toEqual(names);
  });

  test.each(['asc', 'desc'])('unstacked and %s, has the newest version first', async (order) => {
    const { entries, total } = (await owner.files.list({ stacked: false, order })).data;
    expect(total).toBe(7);
    expect(entries.filter(({ name }) => name === 'img2.png').map(({ version }) => version)).toEqual(
      [2, 1],
    );
  });

  const queries = ['name', 'size', 'date'].flatMap((sort) =>
    ['asc', 'desc'].flatMap((order) => [
      { sort, order },
      { sort, order, stacked: false },
      { sort, order, search: 'a' },
    ]),
  );

  test.each(queries)('has the same rows by cursor and by offset, with %o', async (query) => {
    const list = async (range) => (await owner.files.list({ ...query, ...range })).data;
    const { entries, total } = await list();
    expect(entries).toHaveLength(total);

    let cursor: string | undefined;
    for (const [offset, entry] of entries.entries()) {
      const page = await list({ limit: 1, cursor });
      expect(page.entries).toEqual([entry]);
      expect((await list({ limit: 2, offset })).entries).toEqual(entries.slice(offset, offset + 2));
      cursor = page.nextCursor;
    }
    expect(cursor).toBeNull();
  });

  test.each([
    ['limit=1001', 400],
    ['sort=colour', 400],
    ['cursor=nonsense', 400],
    ['offset=-1', 400],
    ['path=/missing', 404],
    ['path=/img2.png', 404],
    ['path=&search=&trash=&sort=&limit=&cursor=', 200],
  ])('?%s is %i', async (query, status) => {
    expect((await owner.http(`GET /cdn/storage/list?${query}`)).status).toBe(status);
  });
});

test('the change feed tells who did what, oldest first, and goes on from its cursor', async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/c' });
  const { uuid } = await customer.upload('/a.txt');
  await owner.files.move({ uuid, newPath: '/c/b.txt' });
  await customer.files.create({ path: '/b.txt' });

  const first = (await customer.files.changes()).data;
  expect(first.changes).toMatchObject([
    { action: 'created', subject: 'customer-1', uuid, path: '/a.txt' },
    { action: 'moved', subject: owner.id, uuid, path: '/b.txt', fromPath: '/a.txt' },
  ]);

  await owner.files.move({ uuid, newPath: '/elsewhere.txt' });
  const next = (await customer.files.changes({ cursor: first.nextCursor })).data;
  expect(next.changes).toMatchObject([{ action: 'purged', path: '/b.txt', fromPath: null }]);
  expect((await customer.files.changes({ cursor: next.nextCursor })).data).toEqual({
    changes: [],
    nextCursor: next.nextCursor,
  });
});
