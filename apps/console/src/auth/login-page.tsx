import { TextField, useCdn } from '@stowage/react-core';
import { lazy, Suspense, useState } from 'react';
import { Link } from 'react-router';
import { usePendingInvitation } from '../invitation/use-invitation';
import { messages } from '../messages';
import { AuthForm } from './auth-form';
import { EmailField } from './fields';

const ForgotPasswordDialog = lazy(() => import('./forgot-password-dialog'));

export function LoginPage() {
  const { client } = useCdn();
  const { invitation, search } = usePendingInvitation();
  const [typedEmail, setEmail] = useState<string>();
  const [hasForgotten, setForgotten] = useState(false);
  const email = typedEmail ?? invitation?.email ?? '';

  return (
    <AuthForm
      title={messages.loginTitle}
      hint={invitation ? messages.loginToJoin(invitation.workspace.name) : messages.loginHint}
      submitLabel={messages.login}
      send={(field, options) => client.auth.logIn({ email, password: field('password') }, options)}
      toasts={{
        success: messages.loggedIn,
        error: ({ status }) => (status === 401 ? messages.invalidCredentials : messages.failed),
      }}
      footer={
        <>
          {messages.noAccount}{' '}
          <Link className="link" to={`/app/register${search}`}>
            {messages.signUpLink}
          </Link>
        </>
      }
    >
      <EmailField
        autoFocus
        name="email"
        value={email}
        onChange={(event) => setEmail(event.target.value)}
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
      <Suspense>
        {hasForgotten && (
          <ForgotPasswordDialog
            email={email}
            onEmailChange={setEmail}
            onClose={() => setForgotten(false)}
          />
        )}
      </Suspense>
    </AuthForm>
  );
}
