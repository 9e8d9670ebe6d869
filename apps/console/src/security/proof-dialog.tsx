import type { CdnError, Proof, Result, Security } from '@stowage/api-client';
import { useFieldError, useToast } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { FormDialog, type FormDialogProps } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { SecondFactorField } from '../auth/fields';
import { messages } from '../messages';
import { useUser } from '../session/session';

interface ProofDialogProps<Data> extends Omit<FormDialogProps, 'onSubmit'> {
  security: Security;
  send(proof: Proof): Promise<Result<Data>>;
  /** It must close the dialog, or put another in its place. */
  onDone(data: Data): unknown;
}

/** Asks for whatever the person signs in with, and makes a call that needs it. */
export function ProofDialog<Data>({
  security,
  send,
  onDone,
  children,
  ...dialog
}: ProofDialogProps<Data>) {
  const { email } = useUser();
  const toast = useToast();
  const [proof, setProof] = useState<Proof>({});
  const [refusal, setRefusal] = useState<CdnError>();
  const errorAt = useFieldError(refusal);

  async function submit() {
    const result = await send(proof);
    setRefusal(result.ok ? undefined : result.error);
    if (result.ok) await onDone(result.data);
    else if (!result.error.field) toast.fail(messages.notDone, result);
    return false;
  }

  function change(changed: Proof) {
    setProof({ ...proof, ...changed });
    setRefusal(undefined);
  }

  return (
    <FormDialog {...dialog} onSubmit={submit}>
      {/* Tells a password manager which of its entries to offer. */}
      <input autoComplete="username" value={email} readOnly hidden />
      {children}
      {security.usesPassword ? (
        <TextField
          label={messages.currentPassword}
          type="password"
          autoComplete="current-password"
          required
          error={refusal?.field === 'password' ? messages.wrongPassword : undefined}
          value={proof.password ?? ''}
          onChange={({ target }) => change({ password: target.value })}
        />
      ) : (
        <p className="note">{messages.recentSignInNeeded}</p>
      )}
      {security.hasSecondFactor && (
        <SecondFactorField
          error={errorAt('code')}
          value={proof.code ?? ''}
          onChange={({ target }) => change({ code: target.value })}
        />
      )}
    </FormDialog>
  );
}
