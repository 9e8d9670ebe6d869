import { CODE_LENGTH, normalizeEmail } from '@stowage/api-client/rules';
import { Button, useCdn, useToast } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { messages } from '../messages';
import { AUTH_TIMEOUT } from './auth-form';
import { CodeInput } from './code-input';
import { EmailField, NewPasswordField } from './fields';

interface ForgotPasswordDialogProps {
  /** Shared with the login form, so that it is typed once. */
  email: string;
  onEmailChange(email: string): void;
  onClose(): void;
}

export default function ForgotPasswordDialog({
  email,
  onEmailChange,
  onClose,
}: ForgotPasswordDialogProps) {
  const { auth } = useCdn().client;
  const toast = useToast();
  const [stepName, setStepName] = useState<'email' | 'code' | 'password'>('email');
  /** The code or the password, whichever the step asks for. */
  const [secret, setSecret] = useState('');
  const [isBusy, setBusy] = useState(false);
  const [isReset, setReset] = useState(false);

  const options = { timeout: AUTH_TIMEOUT };
  const steps = {
    email: {
      hint: messages.forgotHint,
      field: (
        <EmailField
          autoFocus
          value={email}
          onChange={({ target }) => onEmailChange(target.value)}
        />
      ),
      action: messages.sendCode,
      send: () => auth.requestReset(email, options),
      success: messages.otpSent,
      refused: messages.invalidEmail,
      next: 'code',
    },
    code: {
      hint: messages.codeHint(normalizeEmail(email)),
      field: <CodeInput value={secret} onChange={setSecret} />,
      action: messages.verify,
      send: () => auth.confirmReset(secret, options),
      success: messages.otpVerified,
      refused: messages.invalidOtp,
      next: 'password',
    },
    password: {
      hint: messages.otherSessionsEnd,
      field: (
        <NewPasswordField
          autoFocus
          label={messages.newPassword}
          value={secret}
          onChange={({ target }) => setSecret(target.value)}
        />
      ),
      action: messages.resetPassword,
      send: () => auth.resetPassword(secret, options),
      success: messages.passwordReset,
      refused: messages.failed,
      next: 'email',
    },
  } as const;
  const step = steps[stepName];

  function goTo(name: typeof stepName) {
    setStepName(name);
    setSecret('');
  }

  async function submit() {
    setBusy(true);
    const { ok } = await toast.track(step.send(), {
      success: step.success,
      error: ({ status }) => (status === 401 ? step.refused : messages.failed),
    });
    setBusy(false);
    setReset(ok && stepName === 'password');
    if (ok) goTo(step.next);
  }

  return (
    <Dialog
      title={messages.forgotTitle}
      description={step.hint}
      onSubmit={submit}
      onClose={onClose}
      actions={
        <>
          {stepName === 'email' ? (
            <Button variant={isReset ? 'primary' : 'secondary'} onClick={onClose}>
              {messages.backToSignIn}
            </Button>
          ) : (
            <Button onClick={() => goTo('email')}>{messages.startOver}</Button>
          )}
          <Button
            type="submit"
            variant={isReset ? 'secondary' : 'primary'}
            busy={isBusy}
            disabled={stepName === 'code' && secret.length < CODE_LENGTH}
          >
            {step.action}
          </Button>
        </>
      }
    >
      {isReset && <p className="note note-success">{messages.passwordIsReset}</p>}
      {step.field}
    </Dialog>
  );
}
