import type { CdnError } from '@stowage/api-client';
import { useCdn, useFieldError, useToast } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { NewPasswordField } from '../auth/fields';
import { messages } from '../messages';
import { useUser } from '../session/session';

export function ChangePasswordDialog({ onClose }: { onClose(): void }) {
  const { client } = useCdn();
  const { email } = useUser();
  const toast = useToast();
  const [currentPassword, setCurrentPassword] = useState('');
  const [newPassword, setNewPassword] = useState('');
  const [refusal, setRefusal] = useState<CdnError>();
  const errorAt = useFieldError(refusal);

  async function change() {
    const result = await client.auth.changePassword({ currentPassword, newPassword });
    setRefusal(result.ok ? undefined : result.error);
    if (result.ok) toast.show({ type: 'success', title: messages.passwordChanged });
    else if (!result.error.field) toast.fail(messages.passwordNotChanged, result);
    return result.ok;
  }

  return (
    <FormDialog
      title={messages.changePassword}
      description={messages.otherSessionsEnd}
      submitLabel={messages.changePassword}
      onSubmit={change}
      onClose={onClose}
    >
      {/* Tells a password manager which of its entries to update. */}
      <input autoComplete="username" value={email} readOnly hidden />
      <TextField
        label={messages.currentPassword}
        type="password"
        autoComplete="current-password"
        required
        error={refusal?.field === 'currentPassword' ? messages.wrongPassword : undefined}
        value={currentPassword}
        onChange={(event) => {
          setCurrentPassword(event.target.value);
          setRefusal(undefined);
        }}
      />
      <NewPasswordField
        label={messages.newPassword}
        error={errorAt('newPassword')}
        value={newPassword}
        onChange={(event) => {
          setNewPassword(event.target.value);
          setRefusal(undefined);
        }}
      />
    </FormDialog>
  );
}
