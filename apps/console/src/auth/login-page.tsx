import { LoadFailure, lazyPart, useCdn, useServerConfig } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { messages } from '../messages';
import { useLoginState } from '../session/login-state';
import { usePendingInvitation } from '../session/use-invitation';
import { AuthCard } from './auth-card';
import { AuthForm } from './auth-form';
import { EmailField, SecondFactorField } from './fields';
import type { ResetStep } from './forgot-password-dialog';
import { SsoButton } from './sso-button';
import { AUTH_TIMEOUT, CODE_TOASTS, LOGIN_TOASTS } from './use-sign-in';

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
  const [query] = useSearchParams();
  const [step, setStep] = useState(query.get('sso') === 'code' ? 'code' : 'password');
  const hasPasswords = useServerConfig().data?.passwordSignIn !== false;
  const hint = invitation ? messages.loginToJoin(invitation.workspace.name) : messages.loginHint;

  if (step === 'code') {
    return (
      <AuthForm
        key="code"
        title={messages.secondFactorTitle}
        hint={messages.secondFactorPrompt}
        submitLabel={messages.verify}
        send={(field) => client.auth.finishLogIn(field('code'))}
        toasts={CODE_TOASTS}
        onStep={setStep}
        footer={
          <button type="button" className="link" onClick={() => setStep('password')}>
            {messages.backToSignIn}
          </button>
        }
      >
        <SecondFactorField autoFocus name="code" />
      </AuthForm>
    );
  }

  if (!hasPasswords) {
    return (
      <AuthCard pageName={messages.login} title={messages.loginTitle} hint={hint}>
        <SsoButton />
      </AuthCard>
    );
  }

  return (
    <AuthForm
      title={messages.loginTitle}
      hint={hint}
      submitLabel={messages.login}
      send={(field) =>
        client.auth.logIn({ email, password: field('password') }, { timeout: AUTH_TIMEOUT })
      }
      toasts={LOGIN_TOASTS}
      onStep={setStep}
      alternative={<SsoButton />}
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
