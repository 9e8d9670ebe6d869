import { Button, TextField, useCdn, useToast } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useEffect, useState } from 'react';
import { useLeaveGuard } from '../leaving/use-leave-guard';
import { messages } from '../messages';
import { useSession, useUser } from '../session/session';
import { AUTH_TIMEOUT, LOGIN_TOASTS } from './auth-form';
import { EmailField } from './fields';

/** Covers a page that has unsaved work until its user has signed in again, here or in another tab. */
export function ExpiredDialog() {
  const { client, queryClient } = useCdn();
  const { refreshUser, forgetUser } = useSession();
  const { email } = useUser();
  const toast = useToast();
  const [leave, question] = useLeaveGuard(forgetUser);
  const [password, setPassword] = useState('');
  const [isBusy, setBusy] = useState(false);

  // What was refused meanwhile is asked for again.
  useEffect(
    () => () => void queryClient.refetchQueries({ predicate: ({ state }) => !!state.error }),
    [queryClient],
  );

  async function logIn() {
    setBusy(true);
    const call = client.auth.logIn({ email, password }, { timeout: AUTH_TIMEOUT });
    if ((await toast.track(call, LOGIN_TOASTS)).ok) await refreshUser();
    setBusy(false);
  }

  return (
    <>
      <Dialog
        title={messages.expiredTitle}
        description={messages.expiredHint}
        persistent
        onSubmit={logIn}
        onClose={leave}
        actions={
          <>
            <Button onClick={leave}>{messages.logout}</Button>
            <Button type="submit" variant="primary" busy={isBusy}>
              {messages.login}
            </Button>
          </>
        }
      >
        <EmailField className="expired" value={email} readOnly />
        <div className="password-row">
          <TextField
            autoFocus
            label={messages.password}
            type="password"
            autoComplete="current-password"
            required
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
          <a className="link stw-small" href="/app/login" target="_blank" rel="noopener">
            {messages.forgotPassword}
          </a>
        </div>
      </Dialog>
      {question}
    </>
  );
}
