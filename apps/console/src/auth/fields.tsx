import { MIN_PASSWORD_LENGTH } from '@stowage/api-client/rules';
import { type InputProps, TextField } from '@stowage/react-core';
import { messages } from '../messages';

export function EmailField(props: InputProps) {
  return (
    <TextField label={messages.email} type="email" autoComplete="username" required {...props} />
  );
}

export function NewPasswordField(props: InputProps & { label: string }) {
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
