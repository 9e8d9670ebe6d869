export const domainMessages = {
  boundDomain: 'Binded Domain',
  boundDomainHint: "Also serves the files from a domain of your own, without the workspace's path.",
  noBoundDomain: 'No domain binded',
  dnsRecordHint: 'To send its visitors here, make this record with your DNS provider:',
  dnsApexHint: 'For a root domain, use an ALIAS or ANAME record instead.',
  dnsLocalHint: (domain: string, url: string) =>
    `No DNS record can point at a local server. To try the domain, add “127.0.0.1 ${domain}” to the hosts file, and open ${url}`,
  dnsType: 'Type',
  dnsValue: 'Value',
  copyDnsName: 'Copy Name',
  copyDnsValue: 'Copy Value',

  domainBound: 'Bound',
  domainUnproven: 'Awaiting proof',
  domainProofHint: (domain: string) =>
    `${domain} serves nothing until you show that it is yours. Make this record with your DNS provider, and then check it:`,
  stillBound: (domain: string) => `Until then, ${domain} stays bound.`,
  checkDomain: 'Check',
  domainProven: (domain: string) => `${domain} is now bound`,

  allowedDomains: 'Allowed Domains',
  allowedDomainsHint:
    'The sites that may show your files in Secure Mode. *.example.com covers its subdomains.',
  noDomains: 'No domains',
  addNew: 'Add New',
  domain: 'Domain',
  domainHint: 'Type one, or paste a list.',
  domainExample: 'example.com',
  add: 'Add',
  removeDomain: (domain: string) => `Remove ${domain}`,
  invalidDomains: (typed: string[]) => `Not a domain: ${typed.join(', ')}`,
};
