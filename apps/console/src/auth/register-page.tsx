import { MIN_PASSWORD_LENGTH } from '@stowage/api-client/rules';
import { TextField, useCdn } from '@stowage/react-core';
import { Link } from 'react-router';
import { messages } from '../messages';
import { AuthForm } from './auth-form';

export function RegisterPage() {
  const { client } = useCdn();
  return (
    <AuthForm
      title={messages.registerTitle}
      hint={messages.registerHint}
      submitLabel={messages.signUp}
      send={(field, options) =>
        client.auth.register(
          { name: field('name'), email: field('email'), password: field('password') },
          options,
        )
      }
      toasts={{ success: messages.welcome, error: messages.failed }}
      footer={
        <>
          {messages.haveAccount}{' '}
          <Link className="link" to="/app/login">
            {messages.signInLink}
          </Link>
        </>
      }
    >
      <TextField label={messages.name} name="name" autoComplete="name" required />
      <TextField
        label={messages.email}
        name="email"
        type="email"
        autoComplete="username"
        required
      />
      <TextField
        label={messages.password}
        hint={messages.passwordHint(MIN_PASSWORD_LENGTH)}
        name="password"
        type="password"
        autoComplete="new-password"
        minLength={MIN_PASSWORD_LENGTH}
        required
      />
    </AuthForm>
  );
}
