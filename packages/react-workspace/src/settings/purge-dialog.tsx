import { useCdn, useToast } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';

export function PurgeDialog({ onClose }: { onClose(): void }) {
  const { client } = useCdn();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const [typed, setTyped] = useState('');
  const path = typed.trim() || undefined;

  async function purge() {
    const { ok } = await toast.track(client.delivery.purge({ path }), {
      success: messages.purged,
      error: messages.purgeFailed,
    });
    return ok;
  }

  return (
    <FormDialog
      title={messages.purgeCache}
      submitLabel={path ? messages.purge : messages.purgeEverything}
      onSubmit={purge}
      onClose={onClose}
    >
      <TextField
        label={messages.purgePath}
        hint={messages.purgePathHint}
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FormDialog>
  );
}
