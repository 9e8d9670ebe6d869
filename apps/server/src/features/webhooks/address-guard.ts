// Whoever manages a workspace chooses the URL and reads the reply. Without this, they could read
// whatever the server's own network has.
import type { LookupAddress } from 'node:dns';
import { lookup, Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import { isInRange, isPublicAddress } from '../../base/address-ranges';
import { SECOND } from '../../base/clock';
import type { Config } from '../../base/config';
import { Refusal } from '../../base/errors';
import { isLoopback } from '../../base/loopback';

const DNS_TIMEOUT = 3 * SECOND;

/**
 * The addresses of a URL's host that may be connected to. Connect to these and never to the name,
 * which may lead elsewhere when it is looked up again.
 * @throws A `Refusal` if it has only others, and another error if it has none.
 */
export async function allowedAddressesOf(config: Config, url: URL): Promise<LookupAddress[]> {
  const allowed = (await addressesOf(config, url.hostname)).filter(
    (address) =>
      isPublicAddress(address) || config.webhookAllow.some((range) => isInRange(address, range)),
  );
  if (allowed.length > 0) return allowed.map((address) => ({ address, family: isIP(address) }));
  throw new Refusal(
    'invalid_input',
    `${url.hostname} is not a public address. The server's operator can allow it with WEBHOOK_ALLOW.`,
    { field: 'url', details: { reason: 'not_public', value: url.hostname } },
  );
}

/** A name without an address passes: an endpoint often can't be deployed before it has its secret. */
export async function requireAllowedUrl(config: Config, url: string): Promise<void> {
  await allowedAddressesOf(config, new URL(url)).catch((error) => {
    if (error instanceof Refusal) throw error;
  });
}

async function addressesOf({ dnsServers }: Config, hostname: string): Promise<string[]> {
  const literal = hostname.replace(/^\[(.*)\]$/, '$1');
  if (isIP(literal)) return [literal];
  // No name server is asked for these names (RFC 6761, 6.3).
  if (isLoopback(hostname)) return ['127.0.0.1', '::1'];
  if (!dnsServers) return (await lookup(hostname, { all: true })).map(({ address }) => address);

  const resolver = new Resolver({ timeout: DNS_TIMEOUT, tries: 2 });
  resolver.setServers(dnsServers);
  const families = [resolver.resolve4(hostname), resolver.resolve6(hostname)];
  await Promise.any(families);
  return (await Promise.all(families.map((family) => family.catch(() => [])))).flat();
}
