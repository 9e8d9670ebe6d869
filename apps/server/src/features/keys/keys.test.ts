import { createCdnClient } from '@stowage/api-client';
import { describe, expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { MINUTE } from '../../base/clock';

const server = serverForTests();
const bearing = (apiKey) => createCdnClient({ baseUrl: server.url, apiKey });
const REQUEST = { subject: 'c1', root: '/c1', permissions: ['files:read'] };

async function withKey(permissions?) {
  const owner = await workspaceOwner(server);
  const { data: key } = await owner.client.apiKeys.create({ name: 'Backend', permissions });
  return { owner, key, backend: bearing(key.secret) };
}

describe('an API key', () => {
  test('is shown once, and stored only as a hash', async () => {
    const { owner, key } = await withKey();
    const rows = await server.deps.db.selectFrom('apiKeys').selectAll().execute();
    const { data: listed } = await owner.client.apiKeys.list();
    expect(listed.map(({ id }) => id)).toEqual([key.id]);
    expect(JSON.stringify([rows, listed])).not.toContain(key.secret.slice(4));
  });

  test('has its own permissions, and hands on no more', async () => {
    const { backend } = await withKey(['files:read']);
    expect((await backend.files.list()).status).toBe(200);
    expect((await backend.files.create({ path: '/a' })).status).toBe(403);
    expect((await backend.tokens.create({ ...REQUEST, permissions: ['files:write'] })).status).toBe(
      403,
    );
  });

  test('takes its tokens with it when revoked', async () => {
    const { owner, key, backend } = await withKey();
    const { token } = (await backend.tokens.create(REQUEST)).data;
    expect((await (await workspaceOwner(server)).client.apiKeys.revoke(key.id)).status).toBe(404);
    await owner.client.apiKeys.revoke(key.id);
    expect((await backend.actor()).status).toBe(401);
    expect((await bearing(token).actor()).status).toBe(401);
  });

  test('is out of reach of keys and tokens, and no token mints a token', async () => {
    const permissions = ['files:read', 'settings:read', 'settings:manage'];
    const { backend } = await withKey(permissions);
    const token = bearing(
      (await backend.tokens.create({ ...REQUEST, root: '/', permissions })).data.token,
    );
    for (const client of [backend, token]) {
      expect((await client.apiKeys.list()).status).toBe(403);
      expect((await client.apiKeys.create({ name: 'More' })).status).toBe(403);
    }
    expect((await token.tokens.create(REQUEST)).status).toBe(403);
  });
});

describe('an embed token', () => {
  test('lasts 15 minutes by default, and an hour at most', async () => {
    const { backend } = await withKey();
    const token = bearing((await backend.tokens.create(REQUEST)).data.token);
    expect((await backend.tokens.create({ ...REQUEST, expiresIn: 3601 })).status).toBe(400);
    server.skip(14 * MINUTE);
    expect((await token.actor()).status).toBe(200);
    server.skip(1.1 * MINUTE);
    expect((await token.actor()).error.message).toBe('The token has expired.');
  });

  test('is refused when its claims are altered', async () => {
    const { owner, backend } = await withKey();
    const [header, payload, signature] = (await backend.tokens.create(REQUEST)).data.token.split(
      '.',
    );
    const claims = { ...JSON.parse(Buffer.from(payload, 'base64url')), root: owner.workspace.id };
    const altered = [header, Buffer.from(JSON.stringify(claims)).toString('base64url'), signature];
    expect((await bearing(altered.join('.')).files.list()).status).toBe(401);
  });

  test('gets a missing root created private, and a public one only on request', async () => {
    const { owner, backend } = await withKey();
    await backend.tokens.create({ ...REQUEST, root: '/customers/1' });
    expect((await owner.files.get({ path: '/customers/1' })).data.private).toBe(true);

    const refused = await backend.tokens.create({ ...REQUEST, root: '/customers' });
    expect(refused).toMatchObject({
      status: 409,
      error: { message: expect.stringContaining('/v1/cdn/storage/access') },
    });
    expect(
      (await backend.tokens.create({ ...REQUEST, root: '/customers', public: true })).status,
    ).toBe(201);
  });

  test('with a root, has no say over members or settings', async () => {
    const { backend } = await withKey(['settings:read']);
    expect(
      (await backend.tokens.create({ ...REQUEST, permissions: ['settings:read'] })).status,
    ).toBe(400);
  });

  test('is held to its quota, its types and its permissions', async () => {
    const owner = await workspaceOwner(server);
    const limits = { quota: 10, allowedTypes: ['txt', 'image/*'] };
    const { upload, files, client } = await owner.customer({
      root: '/c1',
      permissions: ['files:read', 'files:write'],
      ...limits,
    });
    const file = await upload('/PHOTO.JPG', '123456');

    await expect(upload('/b.txt', '12345')).rejects.toMatchObject({ status: 413 });
    await expect(upload('/b.exe', '1')).rejects.toMatchObject({ status: 415 });
    expect((await files.move({ uuid: file.uuid, newPath: '/a.html' })).status).toBe(415);
    expect((await files.trash(file)).status).toBe(403);
    expect((await files.setAccess({ path: file.path, access: 'public' })).status).toBe(403);
    expect((await files.sign({ uuid: file.uuid, expiresIn: 3601 })).status).toBe(400);
    expect((await client.actor()).data).toMatchObject({
      subject: 'customer-1',
      limits,
      usage: { bytes: 6 },
    });
  });
});

describe("a token's root", () => {
  test('is a wall', async () => {
    const owner = await workspaceOwner(server);
    const customer = await owner.customer({ root: '/customers/1' });
    const outside = await owner.upload('/customers/10/secret.txt');
    const trashed = await owner.upload('/customers/secret-too.txt');
    await owner.files.trash(trashed);
    const own = await customer.upload('/docs/mine.txt');
    const { files } = customer;

    expect(own).toMatchObject({ path: '/docs/mine.txt', private: true, latestUrl: null });
    expect(await customer.names({ search: 'customers' })).toEqual([]);
    const seen = [
      await files.listAll(),
      await files.listAll({ trash: true }),
      await files.list({ search: 't' }),
      await files.list({ trash: true }),
      await files.changes(),
      await files.get({ path: '/' }),
      await customer.client.actor(),
    ];
    expect(seen.every(({ ok }) => ok)).toBe(true);
    expect(JSON.stringify(seen)).not.toMatch(/secret|customers/);

    const { uuid } = outside;
    const refused = [
      await files.get({ uuid }),
      await files.read(uuid),
      await files.sign({ uuid, expiresIn: 60 }),
      await files.duplicate(uuid),
      await files.move({ uuid, newPath: '/taken.txt' }),
      await files.trash({ uuid }),
      await files.restore(trashed),
      await files.purge(trashed),
      await files.purgeFolder('/'),
    ];
    expect(new Set(refused.map(({ status }) => status))).toEqual(new Set([404]));
    expect((await files.move({ uuid: own.uuid, newPath: '/../10/a.txt' })).status).toBe(400);
    expect((await files.trashFolder('/')).status).toBe(400);
  });

  test('keeps its trash and its history from the next customer at that path', async () => {
    const owner = await workspaceOwner(server);
    const first = await owner.customer({ root: '/c' });
    await first.files.trash(await first.upload('/first.txt'));
    await owner.files.trashFolder('/c');
    const second = await owner.customer({ root: '/c' });

    expect((await first.files.create({ path: '/late' })).status).toBe(401);
    expect(await second.contents({ trash: true })).toEqual([]);
    expect((await second.files.changes()).data.changes).toEqual([]);
  });
});
