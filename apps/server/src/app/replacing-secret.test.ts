import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, onTestFinished, test } from 'vitest';
import { addSecondFactor } from '../../../../testing/authenticator';
import { startDnsServer } from '../../../../testing/dns-server';
import {
  invitationLinkFor,
  lastCodeFor,
  PASSWORD,
  unverifiedUser,
  workspaceOwner,
} from '../../../../testing/people';
import { startTestServer } from '../../../../testing/start-server';
import { ALLOW_RECEIVERS } from '../../../../testing/webhook-receiver';
import { subscribe, verify } from '../features/webhooks/testing/subscriber';

const OLD = { SECRET: 'the secret from before' };
const BOTH = { SECRET: 'the secret from now on', SECRET_FALLBACK: OLD.SECRET };
const NEW = { SECRET_FALLBACK: '' };

async function setUp(settings = {}) {
  const server = await startTestServer({ ...OLD, ...ALLOW_RECEIVERS, ...settings });
  onTestFinished(server.stop);
  return { server, owner: await workspaceOwner(server) };
}

test('what the old secret signed works until the fallback goes, and what the new one signs after that', async () => {
  const { server, owner } = await setUp();
  const { uuid } = await owner.upload('/a.txt');
  await unwrap(owner.files.setAccess({ uuid, access: 'private' }));
  async function issue() {
    const url = await unwrap(owner.files.sign({ uuid, expiresIn: 600 }));
    const { files } = await owner.customer();
    const cursor = (await unwrap(owner.files.changes())).nextCursor;
    return async () => [
      (await fetch(url)).status,
      (await files.list()).status,
      (await owner.files.changes({ cursor })).status,
    ];
  }

  const earlier = await issue();
  await server.restart(BOTH);
  const later = await issue();
  expect(await earlier()).toEqual([200, 200, 200]);
  await server.restart(NEW);
  expect(await earlier()).toEqual([403, 401, 400]);
  expect(await later()).toEqual([200, 200, 200]);
});

test('what was under way is finished: a mailed code, an undo, a repeated request and a domain', async () => {
  const dns = await startDnsServer();
  onTestFinished(() => void dns.stop());
  const { server, owner } = await setUp({ DOMAIN_PROOF: 'true', DNS_SERVERS: dns.address });
  const { workspaces, apiKeys } = owner.client;
  const newcomer = await unverifiedUser(server);
  await newcomer.client.auth.sendCode();
  const selection = { uuids: [(await owner.upload('/a.txt')).uuid] };
  const { undoId } = await unwrap(owner.files.bulk({ action: 'trash', selection }));
  const createKey = () => unwrap(apiKeys.create({ name: 'Key' }, { idempotencyKey: 'once' }));
  const key = await createKey();
  const claimed = await unwrap(workspaces.saveSettings({ boundDomain: 'files.example.com' }));
  dns.records.set(claimed.domainClaim.record.name, [claimed.domainClaim.record.value]);

  await server.restart(BOTH);
  await unwrap(newcomer.client.auth.verify(await lastCodeFor(server, newcomer.email)));
  await unwrap(owner.files.undo(undoId));
  expect(await createKey()).toEqual(key);
  expect((await unwrap(workspaces.checkDomain())).boundDomain).toBe('files.example.com');
});

test('what is stored outlasts the fallback: sessions, keys, webhooks, invitations and second factors', async () => {
  const { server, owner } = await setUp();
  const { invitations, webhooks, apiKeys } = owner.client;
  const { secret: apiKey } = await unwrap(apiKeys.create({ name: 'Key' }));
  const { receiver, webhook } = await subscribe(owner);
  const rotated = await unwrap(webhooks.rotateSecret(webhook.id));
  await invitations.create('guest@example.com');
  const { nextCode } = await addSecondFactor(server, owner);
  const mailed = await invitationLinkFor(server, 'guest@example.com');

  await server.restart(BOTH);
  await server.restart(NEW);
  await unwrap(createCdnClient({ baseUrl: server.url, apiKey }).actor());
  await unwrap(webhooks.test(webhook.id));
  for (const { secret } of [webhook, rotated]) {
    expect(verify(secret, receiver.requests[0]).type).toBe('webhook.test');
  }
  const [{ link }] = await unwrap(invitations.list());
  for (const each of [mailed, link]) await unwrap(invitations.lookUp(each.split('/').at(-1)));
  await unwrap(owner.client.security.disableSecondFactor({ password: PASSWORD, code: nextCode() }));
});
