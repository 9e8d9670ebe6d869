import { Resolver } from 'node:dns/promises';
import { SECOND } from '../../base/clock';
import type { Config } from '../../base/config';
import { codeOf, Refusal } from '../../base/errors';
import { sign } from '../../base/secrets';

const DNS_TIMEOUT = 3 * SECOND;

/** The record that shows a domain to be this workspace's. It proves nothing for any other. */
export function proofRecord(
  { secret }: Pick<Config, 'secret'>,
  workspaceId: string,
  domain: string,
) {
  const token = sign(secret, 'domain', workspaceId, domain).slice(0, 32);
  return { type: 'TXT' as const, name: `_stowage.${domain}`, value: `stowage-proof=${token}` };
}

export async function requireProof(
  config: Config,
  workspaceId: string,
  domain: string,
): Promise<void> {
  const { name } = proofRecord(config, workspaceId, domain);
  const found = await textRecordsAt(config, name);
  const records = config.secrets.map((secret) => proofRecord({ secret }, workspaceId, domain));
  if (records.some(({ value }) => found.includes(value))) return;
  const finding =
    found.length > 0
      ? `The TXT record at ${name} has another value.`
      : `There is no TXT record at ${name}.`;
  throw unproven(`${finding} A change may take an hour or more to be seen.`);
}

async function textRecordsAt({ dnsServers }: Config, name: string): Promise<string[]> {
  const resolver = new Resolver({ timeout: DNS_TIMEOUT, tries: 2 });
  if (dnsServers) resolver.setServers(dnsServers);
  try {
    const records = await resolver.resolveTxt(name);
    // Some providers' forms keep the quotation marks that others ask for.
    return records.map((parts) => parts.join('').replace(/^["\s]+|["\s]+$/g, ''));
  } catch (error) {
    if (['ENOTFOUND', 'ENODATA'].includes(codeOf(error))) return [];
    throw unproven(`DNS gave no answer for ${name} (${codeOf(error)}). Try again later.`);
  }
}

function unproven(message: string): Refusal {
  return new Refusal('domain_unproven', message, { field: 'bindedDomain' });
}
