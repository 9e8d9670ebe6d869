import { MIN_PASSWORD_LENGTH } from '@stowage/api-client/rules';
import type { InputProps } from '@stowage/react-core';
import { type FieldProps, TextField } from '@stowage/react-core/controls';
import { messages } from '../messages';

export function EmailField(props: InputProps & Partial<FieldProps>) {
  return (
    <TextField label={messages.email} type="email" autoComplete="username" required {...props} />
  );
}

export function NewPasswordField(props: InputProps & FieldProps) {
  return (
    <TextField
      hint={messages.passwordHint(MIN_PASSWORD_LENGTH)}
      type="password"
      autoComplete="new-password"
      required
      {...props}
    />
  );
}

/** Takes a code from the authenticator, or a recovery code. */
export function SecondFactorField(props: InputProps & Partial<FieldProps>) {
  return (
    <TextField
      label={messages.authenticatorCode}
      hint={messages.orRecoveryCode}
      autoComplete="one-time-code"
      autoCapitalize="off"
      spellCheck={false}
      required
      {...props}
    />
  );
}
