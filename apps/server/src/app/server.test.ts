import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { startTestServer } from '../../../../testing/start-server';

const server = serverForTests();

test('answers /healthz on both ports', async () => {
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect((await fetch(`${server.cdnUrl}/healthz`)).status).toBe(200);
});

test('names a taken port, and the setting that changes it', async () => {
  const { port } = server.deps.config;
  await expect(startTestServer({ CDN_PORT: String(port) })).rejects.toThrow(
    `Port ${port} is already in use. Stop what uses it, or set CDN_PORT to another.`,
  );
});

test('keeps sessions, files and signed URLs across a restart', async () => {
  const owner = await workspaceOwner(server);
  const customer = await owner.customer({ root: '/private' });
  const file = await customer.upload('/note.txt', 'still here');

  await server.restart();

  expect(await owner.contents()).toEqual(['/private/note.txt@1']);
  expect(await customer.contents()).toEqual(['/note.txt@1']);
  expect(await (await fetch(file.url)).text()).toBe('still here');
});
