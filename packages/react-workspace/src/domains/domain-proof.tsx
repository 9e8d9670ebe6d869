import type { Workspace } from '@stowage/api-client';
import { Button, refresh, useCdn, useToast } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { useState } from 'react';
import { useSettingsForm } from '../form/settings-form';
import { useWorkspaceMessages } from '../messages/use-messages';
import { RecordFields } from './record-fields';

/** Whether the saved domain is served, and if not, how to show that it is one's own. */
export function DomainProof() {
  const messages = useWorkspaceMessages();
  const { domainClaim, boundDomain } = useSettingsForm().saved;
  if (domainClaim) return <Claim key={domainClaim.domain} {...domainClaim} />;
  if (!boundDomain) return null;
  return (
    <p>
      <Badge tone="success">{messages.domainBound}</Badge>
    </p>
  );
}

function Claim({ domain, record }: NonNullable<Workspace['domainClaim']>) {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const { saved, readOnly } = useSettingsForm();
  const [isChecking, setChecking] = useState(false);
  const [finding, setFinding] = useState<string>();

  async function check() {
    setChecking(true);
    setFinding(undefined);
    const result = await cdn.client.workspaces.checkDomain();
    if (result.ok) toast.show({ type: 'success', title: messages.domainProven(domain) });
    else setFinding(result.error.message);
    await refresh(cdn, 'workspace');
    setChecking(false);
  }

  return (
    <div className="stw-dns stw-small">
      <div className="stw-dns-state">
        <Badge tone="warning">{messages.domainUnproven}</Badge>
        {!readOnly && (
          <Button size="small" busy={isChecking} onClick={check}>
            {messages.checkDomain}
          </Button>
        )}
      </div>
      <p className="stw-muted">{messages.domainProofHint(domain)}</p>
      <RecordFields {...record} />
      {saved.boundDomain && <p className="stw-muted">{messages.stillBound(saved.boundDomain)}</p>}
      {finding && (
        <p className="stw-field-note" role="alert">
          {finding}
        </p>
      )}
    </div>
  );
}
