import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { MINUTE } from '../../base/clock';

const server = serverForTests();

test('a key works until it expires, and its tokens and their links last no longer', async () => {
  const { apiKeys } = (await workspaceOwner(server)).client;
  const expiresAt = new Date(Math.floor(server.deps.clock.now() / MINUTE + 10) * MINUTE);
  const key = await unwrap(apiKeys.create({ name: 'Contractor', expiresAt }));
  const backend = createCdnClient({ baseUrl: server.url, apiKey: key.secret });
  const request = {
    subject: 's',
    root: '/',
    permissions: ['files:read', 'files:share'],
    expiresIn: 3600,
  };
  const minted = await unwrap(backend.tokens.create(request));
  expect(minted.expiresAt).toEqual(expiresAt);
  const customer = createCdnClient({ baseUrl: server.url, getToken: async () => minted.token });
  const { id } = await unwrap(backend.files.create({ path: '/docs', kind: 'folder' }));
  const link = await unwrap(customer.shares.create({ id, mode: 'view' }));
  expect(link.expiresAt).toEqual(expiresAt);

  server.skip(10 * MINUTE);
  expect((await backend.files.list()).error.message).toBe('The API key has expired.');
  expect((await customer.files.list()).status).toBe(401);
  expect((await fetch(link.url)).status).toBe(404);
  expect(await unwrap(apiKeys.list())).toMatchObject([{ id: key.id, expiresAt }]);
});

test.each([new Date(0), new Date('soon')])('%s is refused as an expiry', async (expiresAt) => {
  const { apiKeys } = (await workspaceOwner(server)).client;
  expect((await apiKeys.create({ name: 'Key', expiresAt })).error.field).toBe('expiresAt');
});
