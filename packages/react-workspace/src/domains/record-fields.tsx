import { IconButton } from '@stowage/react-core';
import { useCopy } from '@stowage/react-core/browser';
import { Copy } from 'lucide-react';
import { useWorkspaceMessages } from '../messages/use-messages';

/** A DNS record, as a provider's form asks for it. */
export function RecordFields({ type, name, value }: Record<'type' | 'name' | 'value', string>) {
  const messages = useWorkspaceMessages();
  return (
    <dl>
      <dt className="stw-muted">{messages.dnsType}</dt>
      <dd className="stw-mono">{type}</dd>
      <dt className="stw-muted">{messages.name}</dt>
      <Copyable label={messages.copyDnsName} text={name} />
      <dt className="stw-muted">{messages.dnsValue}</dt>
      <Copyable label={messages.copyDnsValue} text={value} />
    </dl>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  const copy = useCopy();
  return (
    <dd className="stw-mono">
      <span translate="no">{text}</span>
      <IconButton size="small" label={label} icon={<Copy />} onClick={() => copy(text)} />
    </dd>
  );
}
