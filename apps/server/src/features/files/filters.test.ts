import { unwrap } from '@stowage/api-client';
import { isOfType } from '@stowage/api-client/rules';
import { beforeAll, expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const FILES = {
  '/a/one.pdf': { tags: ['Tax', 'rare', 'all'], metadata: { order: 7, paid: true } },
  '/a/b/two.JPG': { tags: ['tax', 'all'], metadata: { order: '7' } },
  '/a/b/three.txt': { tags: ['all'], metadata: { order: 70 } },
  '/c/four.pdf': { tags: ['tax', 'all'] },
};

let owner: Awaited<ReturnType<typeof workspaceOwner>>;

async function furnishedOwner() {
  const person = await workspaceOwner(server);
  for (const [path, annotations] of Object.entries(FILES)) {
    await person.files.annotate({ id: (await person.upload(path)).id, ...annotations });
  }
  return person;
}

beforeAll(async () => {
  owner = await furnishedOwner();
  await furnishedOwner();
});

// With few matches the query climbs from them, and with many it goes down from the folder.
test.each([
  [{ tag: 'TAX' }, ['four.pdf', 'one.pdf', 'two.JPG']],
  [{ tag: 'tax', path: '/a' }, ['one.pdf', 'two.JPG']],
  [{ tag: 'all', path: '/a/b' }, ['three.txt', 'two.JPG']],
  [{ tag: 'rare', path: '/c' }, []],
  [{ tag: ['tax', 'rare'] }, ['one.pdf']],
  [{ tag: 'tax', search: 'b/t' }, ['two.JPG']],
  [{ meta: { order: 7 } }, ['one.pdf', 'two.JPG']],
  [{ meta: { order: 7, paid: true } }, ['one.pdf']],
  [{ type: 'pdf' }, ['four.pdf', 'one.pdf']],
  [{ type: 'jpeg,text/*', tag: 'all' }, ['three.txt', 'two.JPG']],
  [{ type: ['pdf', 'image/*'] }, []],
  [{ status: 'available', path: '/c' }, ['four.pdf']],
  [{ status: 'pending' }, []],
])('%j finds %j, in pages and in its total', async (query, expected) => {
  const names = [];
  let cursor: string | undefined;
  do {
    const page = await unwrap(owner.files.list({ ...query, limit: 2, cursor }));
    expect(page.total).toBe(expected.length);
    names.push(...page.entries.map(({ name }) => name));
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  expect(names).toEqual(expected);
});

test('a type finds just the files that `allowedTypes` would allow', async () => {
  const { upload, names } = await workspaceOwner(server);
  const given = 'a.tar.gz b.ts seg1.ts c.JPEG .env noextension d.unknown e.pdf.txt pdf f.mp4';
  const files = await Promise.all(given.split(' ').map((name) => upload(`/${name}`)));
  for (const type of 'gz tar.gz .JPG pdf text/* video/* application/octet-stream'.split(' ')) {
    const allowed = files.filter((file) => isOfType(file, [type])).map(({ name }) => name);
    expect((await names({ type })).sort(), type).toEqual(allowed.sort());
  }
});

test("a filter keeps to a token's root and grants", async () => {
  const confined = await owner.customer({ root: '/a', public: true });
  const granted = await owner.customer({ grants: [{ path: '/a/b', permissions: [] }] });
  expect(await confined.names({ tag: 'tax' })).toEqual(['one.pdf', 'two.JPG']);
  expect(await granted.names({ tag: 'tax' })).toEqual(['four.pdf', 'one.pdf']);
  expect((await unwrap(granted.files.list({ meta: { order: 70 } }))).total).toBe(0);
});

test('a selection takes what its filter showed, and not what has come to match since', async () => {
  const { files, names } = await furnishedOwner();
  const { asOf } = await unwrap(files.list({ tag: 'tax' }));
  await files.annotate({
    id: (await unwrap(files.get({ path: '/a/b/three.txt' }))).id,
    tags: ['tax'],
  });
  const selection = { listing: { tag: 'tax', path: '/a', asOf } };
  expect(await unwrap(files.bulk({ action: 'trash', selection }))).toMatchObject({ count: 2 });
  expect(await names({ tag: 'tax' })).toEqual(['four.pdf', 'three.txt']);
  expect(await names({ meta: { order: 7 }, trash: true })).toEqual(['one.pdf', 'two.JPG']);
});
