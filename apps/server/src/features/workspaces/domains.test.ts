import { afterAll, expect, test } from 'vitest';
import { startDnsServer } from '../../../../../testing/dns-server';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const dns = await startDnsServer();
afterAll(() => void dns.stop());
const server = serverForTests({ DOMAIN_PROOF: 'true', DNS_SERVERS: dns.address });

/** By the call that a proxy makes before it gets a certificate. */
const isServed = async (domain) => (await fetch(`${server.url}/v1/cdn/domain?domain=${domain}`)).ok;

async function claimant(boundDomain) {
  const { workspaces } = (await workspaceOwner(server)).client;
  const { data } = await workspaces.saveSettings({ boundDomain });
  return { ...workspaces, saved: data, record: data.domainClaim.record };
}

const publish = ({ name, value }) => dns.records.set(name, ['v=other', value]);

test('a domain serves nothing until its record is there, and a check says what it found', async () => {
  const { saved, record, checkDomain } = await claimant('https://Files.Example.com/');
  expect(saved).toMatchObject({ boundDomain: null, domainClaim: { domain: 'files.example.com' } });
  expect(record).toMatchObject({ type: 'TXT', name: '_stowage.files.example.com' });

  for (const [values, finding] of [
    [undefined, 'There is no TXT record'],
    [['stowage-proof=guess'], 'has another value'],
    [null, 'DNS gave no answer'],
  ]) {
    dns.records.set(record.name, values);
    expect(await checkDomain()).toMatchObject({
      status: 409,
      error: { code: 'domain_unproven', message: expect.stringContaining(finding) },
    });
  }
  expect(await isServed('files.example.com')).toBe(false);

  publish(record);
  expect((await checkDomain()).data).toMatchObject({
    boundDomain: 'files.example.com',
    domainClaim: null,
  });
  expect(await isServed('files.example.com')).toBe(true);
});

test("a claim blocks nobody, and one workspace's record proves nothing for another", async () => {
  const squatter = await claimant('shop.example.com');
  const owner = await claimant('shop.example.com');
  publish(owner.record);
  expect((await squatter.checkDomain()).error.code).toBe('domain_unproven');
  expect((await owner.checkDomain()).data.boundDomain).toBe('shop.example.com');

  publish(squatter.record);
  expect((await squatter.checkDomain()).error.code).toBe('domain_taken');
});

test('a bound domain stays bound without its record, and while the next awaits proof', async () => {
  const { record, checkDomain, saveSettings } = await claimant('old.example.com');
  publish(record);
  await checkDomain();
  dns.records.clear();
  const save = async (boundDomain) => (await saveSettings({ boundDomain })).data;

  expect(await save('new.example.com')).toMatchObject({
    boundDomain: 'old.example.com',
    domainClaim: { domain: 'new.example.com' },
  });
  expect(await save('old.example.com')).toMatchObject({
    boundDomain: 'old.example.com',
    domainClaim: null,
  });
  await save('new.example.com');
  expect(await save(null)).toMatchObject({ boundDomain: null, domainClaim: null });
});
