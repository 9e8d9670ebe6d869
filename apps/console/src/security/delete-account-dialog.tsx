import type { Security } from '@stowage/api-client';
import { normalizeEmail } from '@stowage/api-client/rules';
import { useCdn, useToast } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { useState } from 'react';
import { messages } from '../messages';
import { useSession, useUser } from '../session/session';
import { ProofDialog } from './proof-dialog';

export function DeleteAccountDialog({
  security,
  onClose,
}: {
  security: Security;
  onClose(): void;
}) {
  const { client } = useCdn();
  const { forgetUser } = useSession();
  const user = useUser();
  const toast = useToast();
  const [email, setEmail] = useState('');

  function leave() {
    toast.show({ type: 'success', title: messages.accountDeleted });
    forgetUser();
  }

  return (
    <ProofDialog
      danger
      title={messages.deleteAccount}
      description={messages.deleteAccountWarning}
      submitLabel={messages.deleteAccount}
      disabled={normalizeEmail(email) !== normalizeEmail(user.email)}
      security={security}
      send={(proof) => client.auth.deleteAccount({ ...proof, email })}
      onDone={leave}
      onClose={onClose}
    >
      <TextField
        label={messages.typeToConfirm(user.email)}
        autoComplete="off"
        spellCheck={false}
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
    </ProofDialog>
  );
}
