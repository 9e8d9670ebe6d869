import { expect, test } from 'vitest';
import { unwrap } from '../../../../../packages/api-client/src/index';
import { BATCH_LIMITS } from '../../../../../packages/api-client/src/rules';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const batchOf = (files) => ({
  files: Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) })),
});

async function countBlobs() {
  let count = 0;
  for await (const page of server.deps.blobs.list()) count += page.length;
  return count;
}

test('stores all of a batch, and keeps the tallies of its folders', async () => {
  const { files, upload, contents } = await workspaceOwner(server);
  await upload('/a/old.txt', 'old');
  await unwrap(files.uploadMany(batchOf({ 'a/old.txt': 'new', 'a/b/c': 'c', 'a/b/empty': '' })));
  expect(await contents()).toEqual(['/a/b/c@1', '/a/b/empty@1', '/a/old.txt@2', '/a/old.txt@1']);
  expect(await unwrap(files.list({ path: '/a' }))).toMatchObject({ total: 2, folder: { size: 7 } });
});

test.each([
  { addOnly: true },
  { grants: [{ path: '/in', permissions: ['files:read', 'files:write'], own: true }] },
])('a file that the token may not change gets a numbered neighbour, under %j', async (limits) => {
  const owner = await workspaceOwner(server);
  await owner.upload('/in/a.txt');
  const { files } = await owner.customer({ subject: 'other', ...limits });
  const batch = batchOf({ 'in/a.txt': 'a', 'in/a (2).txt': 'b', 'in/a (3).txt/c': 'c' });
  expect(await unwrap(files.uploadMany(batch))).toEqual({
    count: 3,
    numbered: [{ index: 0, name: 'a (4).txt' }],
  });
  expect((await owner.contents()).sort()).toEqual([
    '/in/a (2).txt@1',
    '/in/a (3).txt/c@1',
    '/in/a (4).txt@1',
    '/in/a.txt@1',
  ]);
});

test("a token's limits refuse all of a batch, and none of its bytes stay", async () => {
  const owner = await workspaceOwner(server);
  const before = await countBlobs();
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452'.padEnd(200, '0'), 'hex');
  for (const [limits, second, status] of [
    [{ allowedTypes: ['txt'] }, { 'b.exe': 'b' }, 415],
    [{ checkContent: true }, { 'b.pdf': png }, 415],
    [{ maxFileSize: 1 }, { 'b.txt': 'bb' }, 413],
    [{ maxFiles: 1 }, { 'b.txt': 'b' }, 413],
    [{ quota: 2 }, { 'b.txt': 'bb' }, 413],
    [{}, { 'b.txt': Buffer.alloc(BATCH_LIMITS.fileSize + 1) }, 413],
    [{}, { '../b.txt': 'b' }, 400],
    [{ grants: [{ path: '/kept', permissions: ['files:read'] }] }, { 'kept/b.txt': 'b' }, 403],
  ]) {
    const { files } = await owner.customer({ root: '/7', ...limits });
    const refused = await files.uploadMany(batchOf({ 'a.txt': 'a', ...second }));
    expect(refused.status, JSON.stringify(limits)).toBe(status);
  }
  expect([await owner.contents(), await countBlobs()]).toEqual([['/7/'], before]);
});

test.each([0, 2])('a form with %i files for one path is refused', async (count) => {
  const { http } = await workspaceOwner(server);
  const form = new FormData();
  form.set('data', JSON.stringify({ files: [{ path: 'a' }] }));
  for (let index = 0; index < count; index++) form.append('file', new Blob(['a']));
  const { status, body } = await http('POST /cdn/storage/uploadmany', form);
  expect([status, body.message]).toEqual([400, expect.stringContaining('1 file parts')]);
});
