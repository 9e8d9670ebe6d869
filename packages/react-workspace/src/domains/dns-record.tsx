import { normalizeDomain } from '@stowage/api-client/rules';
import { IconButton, useCopy, useServerConfig } from '@stowage/react-core';
import { Copy } from 'lucide-react';
import { Notice } from '../layout/notice';
import { useWorkspaceMessages } from '../messages';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The record that points a name at the delivery host. A CNAME can't hold an address. */
export function recordFor(cdnUrl: string): { type: 'A' | 'AAAA' | 'CNAME'; value: string } {
  const { hostname } = new URL(cdnUrl);
  if (hostname.startsWith('[')) return { type: 'AAAA', value: hostname.slice(1, -1) };
  return { type: /^[\d.]+$/.test(hostname) ? 'A' : 'CNAME', value: hostname };
}

/** How to make the typed domain reach this server. */
export function DnsRecord({ typed }: { typed: string }) {
  const messages = useWorkspaceMessages();
  const copy = useCopy();
  const cdnUrl = useServerConfig().data?.cdnUrl;
  const domain = normalizeDomain(typed);
  if (!cdnUrl || !domain?.includes('.')) return null;

  const url = new URL(cdnUrl);
  if (LOOPBACK.test(url.hostname)) {
    url.hostname = domain;
    return <Notice tone="info">{messages.dnsLocalHint(domain, url.href)}</Notice>;
  }

  const { type, value } = recordFor(cdnUrl);
  return (
    <div className="stw-dns stw-small">
      <p className="stw-muted">{messages.dnsRecordHint}</p>
      <dl>
        <dt className="stw-muted">{messages.dnsType}</dt>
        <dd className="stw-mono">{type}</dd>
        <dt className="stw-muted">{messages.name}</dt>
        <dd className="stw-mono">{domain}</dd>
        <dt className="stw-muted">{messages.dnsValue}</dt>
        <dd className="stw-mono">
          {value}
          <IconButton
            size="small"
            label={messages.copyDnsValue}
            icon={<Copy />}
            onClick={() => copy(value)}
          />
        </dd>
      </dl>
      {type === 'CNAME' && <p className="stw-muted">{messages.dnsApexHint}</p>}
    </div>
  );
}
