import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { runRecurringJobs } from '../../../../../testing/jobs';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { HOUR } from '../../base/clock';

const server = serverForTests();

const [READ, WRITE, DELETE, PURGE] = ['read', 'write', 'delete', 'purge'].map(
  (it) => `files:${it}`,
);

/** A client's root with one year in it, seen by the firm and by the client. */
async function portal(grants = []) {
  const owner = await workspaceOwner(server);
  const firm = await owner.customer({ root: '/clients/7', subject: 'firm' });
  const taxReturn = await firm.upload('/2025/From us/return.pdf');
  const form = await firm.upload('/2025/Uploads/form.txt');
  const notes = await firm.upload('/2025/Internal/notes.txt');
  const client = await owner.customer({
    ...{ root: '/clients/7', subject: 'client-7', permissions: [] },
    grants: [
      { path: '/*/From us', permissions: [READ] },
      { path: '/*/Uploads', permissions: [READ, WRITE, DELETE, PURGE], own: true },
      ...grants,
    ],
  });
  return { owner, firm, client, taxReturn, form, notes };
}

const refusal = (status, text = '') => ({
  status,
  error: { message: expect.stringContaining(text) },
});

test('each entry and each listing says what the caller can do there', async () => {
  const { client } = await portal();
  await client.upload('/2025/Uploads/mine.txt');
  const list = (path) => unwrap(client.files.list({ path }));

  expect(await list('/')).toMatchObject({
    can: [],
    entries: [{ name: '2025', can: [READ], partlyHidden: true, size: 0, updatedAt: new Date(0) }],
  });
  expect((await list('/2025')).entries).toMatchObject([
    { name: 'From us', can: [READ], canInside: [READ], partlyHidden: false, size: 7 },
    { name: 'Uploads', can: [READ], canInside: [READ, WRITE, DELETE, PURGE] },
  ]);
  expect(await list('/2025/Uploads')).toMatchObject({
    can: [READ, WRITE, DELETE, PURGE],
    entries: [
      { name: 'form.txt', can: [READ] },
      { name: 'mine.txt', can: [READ, WRITE, DELETE, PURGE] },
    ],
  });
});

test("under own, an upload to another's name gets a number, and a file that another has written to is theirs too", async () => {
  const { firm, client, form } = await portal();
  const mine = await client.upload('/2025/Uploads/form.txt');
  expect(mine.name).toBe('form (2).txt');
  const large = new Blob([new Uint8Array(9 * 1024 * 1024)]);
  const resumed = await unwrap(
    client.files.upload({ folder: '/2025/Uploads', name: 'form.txt', file: large }),
  );
  expect(resumed.name).toBe('form (3).txt');
  expect(await client.files.trash(form)).toMatchObject(refusal(403, 'someone else has written'));

  expect((await client.upload(mine.path)).version).toBe(2);
  await firm.files.overwrite({ uuid: mine.uuid, content: 'corrected' });
  expect((await client.files.trash({ ...mine, all: true })).status).toBe(403);
});

test("under own, a folder is changed only while it is empty, and never takes another's trash along", async () => {
  const { firm, client } = await portal();
  const receipt = await client.upload('/2025/Uploads/March/receipt.txt');
  expect(await client.files.trashFolder('/2025/Uploads/March')).toMatchObject(
    refusal(403, 'not empty'),
  );
  await unwrap(client.files.trash(receipt));
  const selection = { listing: { path: '/2025/Uploads', search: 'March' } };
  const { undoId } = await unwrap(client.files.bulk({ action: 'trash', selection }));
  await unwrap(client.files.undo(undoId));

  await firm.files.trash(await firm.upload('/2025/Uploads/March/theirs.txt'));
  const move = { oldPath: '/2025/Uploads/March', newPath: '/2025/Uploads/April' };
  expect(await client.files.moveFolder(move)).toMatchObject(refusal(403, 'theirs.txt'));
  expect((await client.files.purgeFolder('/2025/Uploads')).status).toBe(403);
});

test('a token makes the folder that a grant spells out, and no other on the way', async () => {
  const { firm, client } = await portal();
  await firm.files.create({ path: '/2026', kind: 'folder' });
  expect((await client.upload('/2026/Uploads/a.txt')).path).toBe('/2026/Uploads/a.txt');
  await expect(client.upload('/2027/Uploads/a.txt')).rejects.toMatchObject({ status: 404 });
  expect((await client.files.create({ path: '/2026/From us', kind: 'folder' })).status).toBe(404);
});

test('no folder is renamed into a pattern or out of one', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/2025/Filed/a.txt');
  await owner.upload('/2025/Drafts/b.txt');
  await owner.upload('/2026/Drafts/Filed/c.txt');
  const { files } = await owner.customer({
    grants: [{ path: '/*/Filed', permissions: [READ, WRITE] }],
  });
  for (const [oldPath, newPath] of [
    ['/2025/Filed', '/2025/Open'],
    ['/2025', '/2026/Drafts/2025'],
    ['/2026/Drafts', '/2026/Filed'],
    ['/2026/Drafts', '/2027'],
  ]) {
    expect(await files.moveFolder({ oldPath, newPath }), newPath).toMatchObject(
      refusal(403, 'grants'),
    );
  }
  expect((await files.trashFolder('/2025')).status).toBe(403);
  expect((await files.moveFolder({ oldPath: '/2025/Drafts', newPath: '/2025/Old' })).status).toBe(
    200,
  );
});

test('a folder that only takes files is listed, tells nothing of them, and lets none out', async () => {
  const { client, notes } = await portal([{ path: '/*/Internal', permissions: [WRITE] }]);
  const { entries } = await unwrap(client.files.list({ path: '/2025' }));
  expect(entries[1]).toMatchObject({
    name: 'Internal',
    can: [],
    canInside: [WRITE],
    partlyHidden: true,
  });
  expect((await client.files.list({ path: '/2025/Internal' })).status).toBe(403);
  const dropped = await client.upload('/2025/Internal/drop.txt');
  expect((await fetch(dropped.url)).status).toBe(403);

  const newPath = '/2025/Uploads/notes.txt';
  expect(await client.files.move({ uuid: notes.uuid, newPath })).toMatchObject(refusal(403, READ));
  const copy = { action: 'copy', selection: { uuids: [notes.uuid] }, destination: '/2025/Uploads' };
  expect((await client.files.bulk(copy)).status).toBe(403);
});

test('a copy of a partly hidden folder has what is shown, and no more', async () => {
  const { firm, client } = await portal([{ path: '/Copies', permissions: [READ, WRITE] }]);
  const selection = { uuids: [(await unwrap(client.files.get({ path: '/2025' }))).uuid] };
  await unwrap(client.files.bulk({ action: 'copy', selection, destination: '/Copies' }));
  expect((await firm.contents()).filter((path) => path.startsWith('/Copies'))).toEqual([
    '/Copies/2025/From us/return.pdf@1',
    '/Copies/2025/Uploads/form.txt@1',
  ]);
});

test("a move into or out of a token's sight is an arrival or a departure in its changes", async () => {
  const { firm, client, notes } = await portal();
  const { nextCursor: cursor } = await unwrap(client.files.changes());
  await firm.files.move({ uuid: notes.uuid, newPath: '/2025/From us/advice.txt' });
  await firm.files.move({ uuid: notes.uuid, newPath: '/2025/Internal/secret.txt' });
  expect((await unwrap(client.files.changes({ cursor }))).changes).toMatchObject([
    { action: 'created', path: '/2025/From us/advice.txt', fromPath: null },
    { action: 'purged', path: '/2025/From us/advice.txt', fromPath: null },
  ]);
});

test('a token with 500 grants is short, names none of them, and has them for as long as it lasts', async () => {
  const owner = await workspaceOwner(server);
  await owner.upload('/clients/499/a.txt');
  await owner.upload('/clients/500/a.txt');
  const grants = Array.from({ length: 500 }, (_, n) => ({
    path: `/clients/${n}`,
    permissions: [READ],
  }));
  const request = { permissions: [], grants, expiresIn: 3600 };
  await owner.mintToken(request);
  server.skip(6.5 * HOUR);
  const { token, contents } = await owner.customer(request);
  expect(token.length).toBeLessThan(2048);
  expect(Buffer.from(token.split('.')[1], 'base64url').toString()).not.toContain('clients');

  server.skip(0.9 * HOUR);
  await runRecurringJobs(server);
  expect(await contents()).toEqual(['/clients/499/a.txt@1']);
});

test('a bad grant is a 400 that names it, and makes no root', async () => {
  const owner = await workspaceOwner(server);
  const { secret } = await unwrap(
    owner.client.apiKeys.create({ name: 'Key', permissions: [READ] }),
  );
  const { tokens } = createCdnClient({ baseUrl: server.url, apiKey: secret });
  const mint = (grants) => tokens.create({ subject: 's', root: '/new', permissions: [], grants });
  const good = { path: '/a', permissions: [READ] };

  for (const [fault, cause] of [
    [{ path: '/' }, 'below the root'],
    [{ path: '/a/../b' }, '".." cannot be used'],
    [{ path: '/drafts*' }, 'one whole name'],
    [{ path: 'a/' }, 'same path'],
    [{ permissions: [WRITE] }, 'The key lacks "files:write"'],
    [{ permissions: ['analytics:read'] }, 'permissions'],
    [{ onw: true }, 'onw'],
  ]) {
    const reply = await mint([good, { ...good, path: '/b', ...fault }]);
    expect(reply).toMatchObject(refusal(400, cause));
    expect(reply.error.message).toContain('grants.1');
  }
  expect(await mint(Array(501).fill(good))).toMatchObject(refusal(400, '500'));
  expect(await mint([])).toMatchObject(refusal(400, 'needs a permission'));
  expect(await owner.contents()).toEqual([]);
});
