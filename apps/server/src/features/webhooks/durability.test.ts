import { join } from 'node:path';
import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createInstallation } from '../../../../../testing/installation';
import { workspaceOwner } from '../../../../../testing/people';
import { startTestServer } from '../../../../../testing/start-server';
import { ALLOW_RECEIVERS } from '../../../../../testing/webhook-receiver';
import { HOUR } from '../../base/clock';
import { CLAIM_TIME } from '../../jobs/queue';
import { deliverAll, subscribe, verify, verifyWhenSent } from './testing/subscriber';

async function install() {
  const installation = await createInstallation(ALLOW_RECEIVERS);
  onTestFinished(installation.remove);
  return installation;
}

/** Starts in this process, whose clock can pass a dead server's claim without waiting. */
async function takeOver({ env }, skipped = CLAIM_TIME) {
  const server = await startTestServer({ ...env, PORT: '0', CDN_PORT: '0' });
  onTestFinished(server.stop);
  server.skip(skipped);
  return server;
}

test('SIGKILL loses no event: not one on its way, in the backlog, or just written', async () => {
  const installation = await install();
  await installation.start();
  const owner = await workspaceOwner(installation);
  const { receiver } = await subscribe(owner);
  const paths = Array.from({ length: 30 }, (_, nth) => `/${nth}.txt`);

  receiver.answer = () => {};
  await Promise.all(paths.slice(0, 20).map((path) => owner.upload(path)));
  await vi.waitFor(() => expect(receiver.requests).not.toEqual([]), { timeout: 10_000 });
  await Promise.all(paths.slice(20).map((path) => owner.upload(path)));
  await installation.signal('SIGKILL');

  const unanswered = receiver.ids();
  receiver.requests.length = 0;
  receiver.answerWith(200);
  const { deps } = await takeOver(installation);
  await deps.jobs.drain();
  expect(new Set(receiver.lines())).toEqual(new Set(paths.map((path) => `file.created ${path}`)));
  expect(receiver.ids()).toEqual(expect.arrayContaining(unanswered));
});

test('a restored backup has the secret, the history and the backlog, and passes `check`', async () => {
  const [source, target] = [await install(), await install()];
  const server = await takeOver(source);
  const owner = await workspaceOwner(server);
  const { receiver, webhook } = await subscribe(owner);
  const permissions = ['settings:manage'];
  const { secret: apiKey } = await unwrap(
    owner.client.apiKeys.create({ name: 'Key', permissions }),
  );
  await owner.upload('/sent.txt');
  await deliverAll(server);
  receiver.answerWith(500);
  await owner.upload('/waiting.txt');
  await deliverAll(server);
  await server.deps.jobs.stop();

  const backup = join(source.folder, 'backup');
  expect(await source.run('backup', backup)).toMatchObject({ status: 0 });
  expect(await target.run('restore', backup)).toMatchObject({ status: 0 });
  expect(await target.run('check')).toMatchObject({ status: 0 });
  receiver.answerWith(200);
  const restored = await takeOver(target, HOUR);
  await restored.deps.jobs.drain();

  const { webhooks } = createCdnClient({ baseUrl: restored.url, apiKey });
  const { deliveries } = await unwrap(webhooks.deliveries(webhook.id));
  expect(deliveries.map(({ path, state }) => `${path} ${state}`)).toEqual([
    '/waiting.txt delivered',
    '/sent.txt delivered',
  ]);
  expect(verifyWhenSent(webhook.secret, receiver.requests.at(-1)).data.path).toBe('/waiting.txt');
});

test("once the server's SECRET has changed, a webhook asks for a new one, and then works", async () => {
  const server = await startTestServer(ALLOW_RECEIVERS);
  onTestFinished(server.stop);
  const owner = await workspaceOwner(server);
  const { receiver, webhook } = await subscribe(owner);
  const { webhooks } = owner.client;
  await server.restart({ SECRET: 'another secret than before' });

  const { attempts } = await unwrap(webhooks.test(webhook.id));
  expect(attempts[0].error).toMatch(/SECRET has changed.*new secret/);
  const { secret } = await unwrap(webhooks.rotateSecret(webhook.id));
  await unwrap(webhooks.test(webhook.id));
  expect(verify(secret, receiver.requests[0]).type).toBe('webhook.test');
});
