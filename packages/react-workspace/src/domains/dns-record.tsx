import { normalizeDomain } from '@stowage/api-client/rules';
import { useServerConfig } from '@stowage/react-core';
import { Notice } from '../layout/notice';
import { useWorkspaceMessages } from '../messages/use-messages';
import { RecordFields } from './record-fields';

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
  const cdnUrl = useServerConfig().data?.cdnUrl;
  const domain = normalizeDomain(typed);
  if (!cdnUrl || !domain?.includes('.')) return null;

  const url = new URL(cdnUrl);
  if (LOOPBACK.test(url.hostname)) {
    url.hostname = domain;
    return <Notice tone="info">{messages.dnsLocalHint(domain, url.href)}</Notice>;
  }

  const record = { ...recordFor(cdnUrl), name: domain };
  return (
    <div className="stw-dns stw-small">
      <p className="stw-muted">{messages.dnsRecordHint}</p>
      <RecordFields {...record} />
      {record.type === 'CNAME' && <p className="stw-muted">{messages.dnsApexHint}</p>}
    </div>
  );
}
