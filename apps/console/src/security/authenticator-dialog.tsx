import type { Authenticator, CdnError } from '@stowage/api-client';
import { useCdn, useFieldError, useToast } from '@stowage/react-core';
import { CopyBox } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { renderSVG } from 'uqr';
import { SecondFactorField } from '../auth/fields';
import { messages } from '../messages';

/** The margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

interface AuthenticatorDialogProps {
  authenticator: Authenticator;
  onDone(recoveryCodes: string[]): void;
  onClose(): void;
}

export function AuthenticatorDialog({ authenticator, onDone, onClose }: AuthenticatorDialogProps) {
  const { client } = useCdn();
  const toast = useToast();
  const [code, setCode] = useState('');
  const [refusal, setRefusal] = useState<CdnError>();
  const errorAt = useFieldError(refusal);
  const svg = renderSVG(authenticator.uri, { border: QUIET_ZONE });

  async function enable() {
    const result = await client.security.enableSecondFactor(code);
    if (result.ok) onDone(result.data);
    else if (result.error.field) setRefusal(result.error);
    else toast.fail(messages.notDone, result);
    return false;
  }

  return (
    <FormDialog
      title={messages.turnOnTitle}
      description={messages.scanHint}
      submitLabel={messages.turnOn}
      onSubmit={enable}
      onClose={onClose}
    >
      <img
        className="qr-code"
        alt={messages.qrCode}
        src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
      />
      <CopyBox label={messages.copyKey} text={authenticator.secret} />
      <SecondFactorField
        autoFocus
        inputMode="numeric"
        hint={messages.otherSessionsEnd}
        error={errorAt('code')}
        value={code}
        onChange={({ target }) => {
          setCode(target.value);
          setRefusal(undefined);
        }}
      />
    </FormDialog>
  );
}
