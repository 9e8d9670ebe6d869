import { LoadFailure, lazyPart, TextField, useCdn } from '@stowage/react-core';
import { useState } from 'react';
import { Link } from 'react-router';
import { messages } from '../messages';
import { useLoginState } from '../session/login-state';
import { usePendingInvitation } from '../session/use-invitation';
import { AUTH_TIMEOUT, AuthForm, LOGIN_TOASTS } from './auth-form';
import { EmailField } from './fields';
import type { ResetStep } from './forgot-password-dialog';

const ForgotPasswordDialog = lazyPart(() => import('./forgot-password-dialog'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

export function LoginPage() {
  const { client } = useCdn();
  const { invitation, search } = usePendingInvitation();
  const loginState = useLoginState();
  const [typedEmail, setEmail] = useState<string>();
  const [hasForgotten, setForgotten] = useState(false);
  // Kept here, so that closing the dialog to fetch the code doesn't start the reset over.
  const [resetStep, setResetStep] = useState<ResetStep>('email');
  const email = typedEmail ?? invitation?.email ?? '';

  return (
    <AuthForm
      title={messages.loginTitle}
      hint={invitation ? messages.loginToJoin(invitation.workspace.name) : messages.loginHint}
      submitLabel={messages.login}
      send={(field) =>
        client.auth.logIn({ email, password: field('password') }, { timeout: AUTH_TIMEOUT })
      }
      toasts={LOGIN_TOASTS}
      footer={
        <>
          {messages.noAccount}{' '}
          <Link className="link" to={`/app/register${search}`} state={loginState}>
            {messages.signUpLink}
          </Link>
        </>
      }
    >
      <EmailField
        autoFocus
        name="email"
        value={email}
        onChange={(event) => {
          setEmail(event.target.value);
          setResetStep('email');
        }}
      />
      <div className="password-row">
        <TextField
          label={messages.password}
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
        <button type="button" className="link stw-small" onClick={() => setForgotten(true)}>
          {messages.forgotPassword}
        </button>
      </div>

      {hasForgotten && (
        <ForgotPasswordDialog
          email={email}
          onEmailChange={setEmail}
          stepName={resetStep}
          onStepChange={setResetStep}
          onClose={() => setForgotten(false)}
        />
      )}
    </AuthForm>
  );
}
