import type { CdnError, Mailed, Result } from '@stowage/api-client';
import { CODE_LENGTH } from '@stowage/api-client/rules';
import { Button, useCdn, useFieldError, useToast } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { messages } from '../messages';
import { CodeInput } from './code-input';
import { codeToast } from './code-toast';
import { EmailField, NewPasswordField } from './fields';
import { AUTH_TIMEOUT } from './use-sign-in';

export type ResetStep = 'email' | 'code' | 'password';

interface ForgotPasswordDialogProps {
  /** Shared with the login form, so that it is typed once. */
  email: string;
  onEmailChange(email: string): void;
  stepName: ResetStep;
  onStepChange(name: ResetStep): void;
  onClose(): void;
}

export default function ForgotPasswordDialog({
  email,
  onEmailChange,
  stepName,
  onStepChange,
  onClose,
}: ForgotPasswordDialogProps) {
  const { auth } = useCdn().client;
  const toast = useToast();
  /** The code or the password, whichever the step asks for. */
  const [secret, setSecret] = useState('');
  const [isBusy, setBusy] = useState(false);
  const [isReset, setReset] = useState(false);
  const [refusal, setRefusal] = useState<CdnError>();
  const errorAt = useFieldError(refusal);

  const steps = {
    email: {
      hint: messages.forgotHint,
      field: (
        <EmailField
          autoFocus
          error={errorAt('email')}
          value={email}
          onChange={({ target }) => onEmailChange(target.value)}
        />
      ),
      action: messages.sendCode,
      send: () => auth.requestReset(email),
      success: messages.otpSent,
      refused: messages.invalidEmail,
      next: 'code',
    },
    code: {
      hint: messages.codeHint(email.trim().toLowerCase()),
      field: <CodeInput value={secret} onChange={setSecret} />,
      action: messages.verify,
      send: () => auth.confirmReset(secret),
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
          error={errorAt('newpassword')}
          value={secret}
          onChange={({ target }) => setSecret(target.value)}
        />
      ),
      action: messages.resetPassword,
      send: () => auth.resetPassword(secret),
      success: messages.passwordReset,
      refused: messages.failed,
      next: 'email',
    },
  } as const;
  const step = steps[stepName];

  function goTo(name: ResetStep) {
    onStepChange(name);
    setRefusal(undefined);
    setSecret('');
  }

  async function submit() {
    setBusy(true);
    const call: Promise<Result<Mailed | undefined>> = step.send();
    const result = await toast.track(call, {
      slowAfter: AUTH_TIMEOUT,
      success: (data) =>
        data ? codeToast(data.mail, step.success) : { type: 'success', title: step.success },
      error: ({ status }) => (status === 401 ? step.refused : messages.failed),
    });
    setBusy(false);
    setReset(result.ok && stepName === 'password');
    if (!result.ok) setRefusal(result.error);
    else if (result.data?.mail !== 'failed') goTo(step.next);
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
