// Every address here is on loopback, and every name is answered by the test's own name server.
// Which other addresses are public is tested beside the function that decides it.
import { unwrap } from '@stowage/api-client';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startDnsServer } from '../../../../../testing/dns-server';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { ALLOW_RECEIVERS, startReceiver } from '../../../../../testing/webhook-receiver';

const dns = await startDnsServer();
afterAll(dns.stop);
const wary = serverForTests({ DNS_SERVERS: dns.address, TRUST_PROXY: 'true' });
const server = serverForTests({ DNS_SERVERS: dns.address, ...ALLOW_RECEIVERS });

/** Two endpoints on one port, of which only the first is at an allowed address. */
async function setUp(on = server) {
  const allowed = await startReceiver();
  const forbidden = await startReceiver({ host: '127.0.0.2', port: allowed.port });
  onTestFinished(allowed.stop);
  onTestFinished(forbidden.stop);
  const { webhooks } = (await workspaceOwner(on)).client;
  const urlAt = (host) => `http://${host}:${allowed.port}/hook`;
  const attempt = async ({ id }) => (await unwrap(webhooks.test(id))).attempts[0];
  return { allowed, forbidden, webhooks, urlAt, attempt };
}

const REFUSED = {
  status: 400,
  error: { field: 'url', message: expect.stringContaining('WEBHOOK_ALLOW') },
};

test('by default loopback is refused when it is saved, however it is spelt', async () => {
  const { webhooks, urlAt } = await setUp(wary);
  dns.records.set('inner.test', ['127.0.0.1']);
  const literals = [
    '127.0.0.1',
    '127.1',
    '0x7f000001',
    '2130706433',
    '[::1]',
    '[::ffff:127.0.0.1]',
  ];
  for (const host of [...literals, 'localhost', 'App.LOCALHOST.', 'inner.test']) {
    expect(await webhooks.create({ url: urlAt(host) }), host).toMatchObject(REFUSED);
  }
});

test('WEBHOOK_ALLOW allows what it lists, and nothing beside it', async () => {
  const { webhooks, urlAt, attempt, forbidden } = await setUp();
  const webhook = await unwrap(webhooks.create({ url: urlAt('localhost') }));
  expect(await webhooks.update(webhook.id, { url: forbidden.url })).toMatchObject(REFUSED);
  expect(await attempt(webhook)).toMatchObject({ status: 200 });
});

test('a name is checked again at each connection, and only its allowed addresses are used', async () => {
  const { webhooks, urlAt, attempt, allowed, forbidden } = await setUp();
  const webhook = await unwrap(webhooks.create({ url: urlAt('shifty.test') }));
  expect((await attempt(webhook)).error).toContain('ENOTFOUND');

  dns.records.set('shifty.test', ['127.0.0.2', '127.0.0.1']);
  expect(await attempt(webhook)).toMatchObject({ status: 200 });
  expect(allowed.requests[0].headers.host).toBe(`shifty.test:${allowed.port}`);

  dns.records.set('shifty.test', ['127.0.0.2']);
  expect((await attempt(webhook)).error).toContain('WEBHOOK_ALLOW');
  expect(forbidden.requests).toEqual([]);
});

test('an address that was allowed when it was saved is refused once it no longer is', async () => {
  const { webhooks, allowed, attempt } = await setUp();
  const webhook = await unwrap(webhooks.create({ url: allowed.url }));
  const { config } = server.deps;
  const { webhookAllow } = config;
  onTestFinished(() => void Object.assign(config, { webhookAllow }));
  config.webhookAllow = [];

  expect((await attempt(webhook)).error).toContain('WEBHOOK_ALLOW');
  expect(allowed.requests).toEqual([]);
});
