import { createCdnClient, unwrap } from '@stowage/api-client';
import { describe, expect, test } from 'vitest';
import { photo } from '../../../../../testing/images';
import { httpCaller, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { furnish, holderOfToken, transcriptOf } from '../../app/testing/every-route';
import { HOUR } from '../../base/clock';

const server = serverForTests();

const LARGE = 9 * 1024 * 1024;
const refused = (status, cause) => ({ status, error: { message: expect.stringContaining(cause) } });
const send = ({ files }, name, content = 'x') => files.upload({ name, file: new Blob([content]) });

async function customerWith(limits) {
  const owner = await workspaceOwner(server);
  return { owner, ...(await owner.customer({ root: '/c', ...limits })) };
}

test('a misspelt limit mints no token, and is named', async () => {
  const { mintToken } = await workspaceOwner(server);
  await expect(mintToken({ maxFilesize: 1 })).rejects.toThrow('maxFilesize');
  await expect(mintToken({ review: true, permissions: ['files:review'] })).rejects.toThrow(
    'its own',
  );
});

test('the longest terms make a token under 2 KB that tells none of them', async () => {
  const { mintToken, customer } = await workspaceOwner(server);
  const allowedTypes = Array.from({ length: 64 }, (_, n) => `${n}`.padEnd(80, 'x'));
  const terms = {
    subject: '灯'.repeat(200),
    name: 'Acme',
    metadata: { _secret: 'x'.repeat(8000) },
  };
  const token = await mintToken({ ...terms, allowedTypes });
  const { client } = await customer({ allowedTypes });
  expect((await unwrap(client.actor())).limits.allowedTypes).toEqual(allowedTypes);
  expect(token.length).toBeLessThan(2048);
  expect(Buffer.from(token.split('.')[1], 'base64url').toString()).not.toMatch(/_secret|Acme/);
});

test('maxFileSize holds for a form, a resumable upload and the editor', async () => {
  const customer = await customerWith({ maxFileSize: 5 });
  const { uuid } = await unwrap(send(customer, 'a.txt', '12345'));
  for (const reply of [
    await send(customer, 'b.txt', '123456'),
    await send(customer, 'c.bin', new Uint8Array(LARGE)),
    await customer.files.overwrite({ uuid, content: '123456' }),
  ]) {
    expect(reply).toMatchObject(refused(413, 'at most 5 bytes'));
  }
});

test('maxFiles counts files and folders, in the trash too, and not versions', async () => {
  const customer = await customerWith({ maxFiles: 3 });
  const { files, upload, client } = customer;
  const kept = await upload('/f/a.txt');
  const sent = await Promise.all(['b', 'c', 'd'].map((name) => send(customer, name)));
  expect(sent.map(({ status }) => status).sort()).toEqual([200, 413, 413]);
  const { uuid } = sent.find(({ ok }) => ok).data;
  await files.trash({ uuid });
  await upload('/f/a.txt');

  for (const reply of [
    await send(customer, 'e.bin', new Uint8Array(LARGE)),
    await files.create({ path: '/g', kind: 'folder' }),
    await files.duplicate(kept.uuid),
  ]) {
    expect(reply).toMatchObject(refused(413, 'at most 3 files'));
  }
  expect(await unwrap(client.actor())).toMatchObject({
    limits: { maxFiles: 3 },
    usage: { files: 3 },
  });
  await files.purge({ uuid });
  await upload('/h.txt');
});

test('checkContent refuses bytes of another type, and passes what people really save', async () => {
  const customer = await customerWith({ checkContent: true });
  const [jpeg, zip] = [await photo(), Buffer.from(`504b030414000000${'00'.repeat(40)}`, 'hex')];
  const program = Buffer.concat([Buffer.from('MZ'), Buffer.alloc(LARGE)]);
  const utf16 = Buffer.from('\uFEFFname,price\r\n', 'utf16le');

  for (const [name, content] of Object.entries({
    'a.pdf': jpeg,
    'b.jpg': program,
    'c.png': '<!DOCTYPE html><script></script>',
    'd.txt': program,
  })) {
    expect(await send(customer, name, content), name).toMatchObject(refused(415, name));
  }
  for (const [name, content] of Object.entries({
    'a.JPEG': jpeg,
    'b.docx': zip,
    'c.csv': 'BMW,3\n',
    'd.csv': utf16,
    'e.svg': '<?xml version="1.0"?><svg/>',
    'f.pdf': '',
    unnamed: jpeg,
  })) {
    expect((await send(customer, name, content)).status, name).toBe(200);
  }

  const { uuid } = await unwrap(customer.files.get({ path: '/unnamed' }));
  const { files } = customer;
  expect(await files.rename({ uuid, name: 'g.pdf' })).toMatchObject(refused(415, 'g.pdf'));
  expect(await files.move({ uuid, newPath: '/f/g.pdf' })).toMatchObject(refused(415, 'g.pdf'));
  await unwrap(files.rename({ uuid, name: 'g.jpg' }));
});

test('addOnly numbers a taken name, and no route changes what is there', async () => {
  const owner = await workspaceOwner(server);
  const keeper = await holderOfToken(server, owner, { root: '/c', subject: 'keeper' });
  const named = await furnish(keeper);
  const state = async () => {
    const entries = await unwrap(keeper.files.listAll());
    return entries
      .filter(({ createdBy }) => createdBy === 'keeper')
      .map(({ url, thumbnailUrl, ...entry }) => entry);
  };
  const before = await state();
  const permissions = ['files:read', 'files:write'];
  const adder = await holderOfToken(server, owner, { root: '/c', permissions, addOnly: true });

  expect(await adder.upload('/docs/a.txt')).toMatchObject({
    name: 'a (2).txt',
    can: ['files:read'],
  });
  const targets = { ...named, paths: ['/docs', '/docs/a.txt'] };
  for (const variant of [
    {},
    { action: 'move', destination: '/x', routes: ['POST /cdn/storage/bulk'] },
    {
      action: 'copy',
      destination: '/docs',
      ifTaken: 'version',
      routes: ['POST /cdn/storage/bulk'],
    },
  ]) {
    await transcriptOf(adder, owner.workspace.id, targets, variant);
  }
  expect(await state()).toEqual(before);
  expect(await adder.files.rename({ uuid: named.uuids[0], name: 'b.txt' })).toMatchObject(
    refused(403, 'can add files'),
  );
});

test("a temporary token's new files go unless they are kept, and a file that was there stays", async () => {
  const { owner, upload } = await customerWith({ temporary: 3600 });
  await owner.upload('/c/old.txt');
  const [, kept] = [await upload('/gone.txt'), await upload('/kept.txt'), await upload('/old.txt')];
  await owner.files.annotate({ id: kept.id, expiresAt: null });
  server.skip(HOUR + 1000);
  await server.deps.jobs.drain();
  expect(await owner.names({ path: '/c' })).toEqual(['kept.txt', 'old.txt']);
});

test('revoking ends the tokens minted so far for that subject or root, and no others', async () => {
  const [owner, neighbour] = [await workspaceOwner(server), await workspaceOwner(server)];
  const [ended, other, elsewhere] = [
    await owner.customer({ subject: 'a', root: '/a' }),
    await owner.customer({ subject: 'b', root: '/b' }),
    await neighbour.customer({ subject: 'a' }),
  ];
  await unwrap(owner.client.tokens.revoke({ subject: 'a' }));
  const later = await owner.customer({ subject: 'a', root: '/a' });
  const statuses = () =>
    Promise.all(
      [ended, other, elsewhere, later].map(async ({ files }) => (await files.list()).status),
    );
  expect(await statuses()).toEqual([401, 200, 200, 200]);

  await owner.client.tokens.revoke({ rootId: (await unwrap(owner.files.get({ path: '/b' }))).id });
  expect(await statuses()).toEqual([401, 401, 200, 200]);
});

describe('past the rate limit', () => {
  const server = serverForTests({ RATE_LIMIT: '60' });

  test('a caller gets 429, which the client waits out, and its neighbour is served', async () => {
    const owner = await workspaceOwner(server);
    const [busy, quiet] = [await owner.mintToken(), await owner.customer({ subject: 'quiet' })];
    const list = () =>
      httpCaller(server)('GET /cdn/storage/list', undefined, { authorization: `Bearer ${busy}` });
    let reply = await list();
    while (reply.status === 200) reply = await list();
    expect([reply.status, reply.headers.get('retry-after')]).toEqual([429, '1']);
    expect((await quiet.files.list()).status).toBe(200);

    const { files } = createCdnClient({ baseUrl: server.url, getToken: async () => busy });
    expect((await files.list()).status).toBe(200);
    expect((await send({ files }, 'a.txt')).status).toBe(200);
  });
});
