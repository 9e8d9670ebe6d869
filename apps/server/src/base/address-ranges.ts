import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** An address, and how many of its leading bits count. */
export type AddressRange = [Address, number];

/** All other IPv6 addresses are reserved, whether or not they have a use yet (RFC 4291, 2.4). */
const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');

/** It is in a public block, but on Azure it leads to the machine's own host. */
const AZURE_HOST = ipaddr.parseCIDR('168.63.129.16/32');

/** Takes an address alone, or in CIDR notation. */
export function parseRange(text: string): AddressRange {
  if (text.includes('/')) return ipaddr.parseCIDR(text);
  const address = ipaddr.process(text);
  return [address, address.toByteArray().length * 8];
}

/** An IPv4 address that is written as IPv6, such as `::ffff:10.0.0.1`, counts as what it is. */
export function isInRange(text: string, range: AddressRange): boolean {
  const address = ipaddr.process(text);
  return address.kind() === range[0].kind() && address.match(range);
}

/** Whether it is an ordinary host's on the internet, by IANA's registries of special addresses. */
export function isPublicAddress(text: string): boolean {
  const address = ipaddr.process(text);
  if (address.range() !== 'unicast') return false;
  return address.kind() === 'ipv4' ? !isInRange(text, AZURE_HOST) : isInRange(text, GLOBAL_UNICAST);
}
