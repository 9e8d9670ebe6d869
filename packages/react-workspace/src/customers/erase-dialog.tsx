import { createIdempotencyKey, type RootUsage } from '@stowage/api-client';
import { refresh, useCdn, useFormat, useToast } from '@stowage/react-core';
import { useState } from 'react';
import { ConfirmByName } from '../layout/confirm-by-name';
import { useWorkspaceMessages } from '../messages/use-messages';
import type { Erasure } from './erasure-progress';

interface EraseDialogProps {
  root: RootUsage;
  name: string;
  onErasing(erasure: Erasure): void;
  onClose(): void;
}

export function EraseDialog({ root, name, onErasing, onClose }: EraseDialogProps) {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const format = useFormat();
  const toast = useToast();
  // Erase again, after a reply that was lost, gives the job that it began.
  const [idempotencyKey] = useState(createIdempotencyKey);

  async function erase() {
    const result = await cdn.client.tokens.erase({ rootId: root.id }, { idempotencyKey });
    if (!result.ok) {
      toast.fail(messages.eraseFailed, result);
      return false;
    }
    onErasing({ id: result.data.id, name });
    await refresh(cdn, 'customers', 'files', 'actor', 'workspace');
  }

  return (
    <ConfirmByName
      name={name}
      title={messages.eraseQuestion(name)}
      description={messages.eraseWarning(root.path, format.bytes(root.bytes))}
      submitLabel={messages.erase}
      onSubmit={erase}
      onClose={onClose}
    />
  );
}
