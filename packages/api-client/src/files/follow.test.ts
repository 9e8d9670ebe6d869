import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { createCdnClient, unwrap } from '../index';

const server = serverForTests();

async function backendOf(owner) {
  const key = await unwrap(owner.client.apiKeys.create({ name: 'Follower' }));
  return { key, files: createCdnClient({ baseUrl: server.url, apiKey: key.secret }).files };
}

const told = ({ value }) => value.changes.map((it) => `${it.subject} ${it.action} ${it.path}`);

test("a backend learns of a customer's uploads, through a restart and from a stored cursor", async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/c1' });
  const { files } = await backendOf(owner);
  const feed = files.follow({ interval: 5 });
  await feed.next();

  const next = feed.next();
  await server.restart();
  await customer.upload('/a.txt');
  const first = await next;
  expect(told(first)).toEqual(['customer-1 created /c1/a.txt']);

  await customer.upload('/b.txt');
  const resumed = await files.follow({ cursor: first.value.cursor }).next();
  expect(told(resumed)).toEqual(['customer-1 created /c1/b.txt']);
});

test('the feed ends at an abort, and throws once its key is revoked', async () => {
  const owner = await workspaceOwner(server);
  const { key, files } = await backendOf(owner);
  const stopped = files.follow({ interval: 3_600_000, signal: AbortSignal.timeout(100) });
  expect((await stopped.next()).done).toBe(true);

  await owner.client.apiKeys.revoke(key.id);
  await expect(files.follow().next()).rejects.toMatchObject({ status: 401 });
});
