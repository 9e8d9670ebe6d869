import type { Security } from '@stowage/api-client';
import { Button, ErrorState, Skeleton } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useSecurity } from '../account/use-security';
import { messages } from '../messages';
import { DeleteAccountDialog } from './delete-account-dialog';
import { SecondFactorSection } from './second-factor-section';
import { Section } from './section';
import { SessionsSection } from './sessions-section';

export default function SecurityDialog({ onClose }: { onClose(): void }) {
  const { data: security, error, refetch } = useSecurity();
  return (
    <Dialog size="medium" title={messages.security} onClose={onClose}>
      {security ? (
        <div className="security">
          <SecondFactorSection security={security} />
          <SessionsSection />
          <DeletionSection security={security} />
        </div>
      ) : error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <Skeleton height={320} />
      )}
    </Dialog>
  );
}

function DeletionSection({ security }: { security: Security }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Section title={messages.deleteAccount} hint={messages.deleteAccountHint}>
      <div className="security-actions">
        <Button aria-haspopup="dialog" aria-expanded={isOpen} onClick={() => setOpen(true)}>
          {messages.deleteAccount}
        </Button>
      </div>
      {isOpen && <DeleteAccountDialog security={security} onClose={() => setOpen(false)} />}
    </Section>
  );
}
