import type { CdnError } from '@stowage/api-client';
import { Button, useErrorText } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { LockKeyhole } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { Notice } from '../layout/notice';
import { messages } from './messages';

interface PasswordFormProps {
  /** The server's last answer. */
  refusal: CdnError;
  onSubmit(password: string): Promise<void>;
}

export function PasswordForm({ refusal, onSubmit }: PasswordFormProps) {
  const errorText = useErrorText();
  const [password, setPassword] = useState('');
  const [isBusy, setBusy] = useState(false);

  async function submit(event: FormEvent) {
    event.preventDefault();
    setBusy(true);
    await onSubmit(password);
    setBusy(false);
  }

  return (
    <Notice icon={<LockKeyhole />} title={messages.locked}>
      <form className="visit-password" onSubmit={submit}>
        <TextField
          autoFocus
          required
          type="password"
          autoComplete="off"
          label={messages.password}
          error={refusal.code === 'unauthenticated' || isBusy ? undefined : errorText(refusal)}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        <Button type="submit" variant="primary" busy={isBusy}>
          {messages.open}
        </Button>
      </form>
    </Notice>
  );
}
