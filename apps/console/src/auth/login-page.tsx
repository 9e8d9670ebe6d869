import { TextField, useCdn } from '@stowage/react-core';
import { Link } from 'react-router';
import { messages } from '../messages';
import { AuthForm } from './auth-form';

export function LoginPage() {
  const { client } = useCdn();
  return (
    <AuthForm
      title={messages.loginTitle}
      hint={messages.loginHint}
      submitLabel={messages.login}
      send={(field, options) =>
        client.auth.logIn({ email: field('email'), password: field('password') }, options)
      }
      toasts={{
        success: messages.loggedIn,
        error: ({ status }) => (status === 401 ? messages.invalidCredentials : messages.failed),
      }}
      footer={
        <>
          {messages.noAccount}{' '}
          <Link className="link" to="/app/register">
            {messages.signUpLink}
          </Link>
        </>
      }
    >
      <TextField
        label={messages.email}
        name="email"
        type="email"
        autoComplete="username"
        required
      />
      <TextField
        label={messages.password}
        name="password"
        type="password"
        autoComplete="current-password"
        required
      />
    </AuthForm>
  );
}
