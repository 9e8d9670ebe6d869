import { Button, useCdn, useServerConfig } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { Dialog } from '@stowage/react-core/dialog';
import { useEffect, useState } from 'react';
import { useLeaveGuard } from '../leaving/use-leave-guard';
import { messages } from '../messages';
import { useSession, useUser } from '../session/session';
import { EmailField, SecondFactorField } from './fields';
import { AUTH_TIMEOUT, CODE_TOASTS, LOGIN_TOASTS, useSignIn } from './use-sign-in';

/** Covers a page that has unsaved work until its user has signed in again, here or in another tab. */
export function ExpiredDialog() {
  const { client, queryClient } = useCdn();
  const { forgetUser } = useSession();
  const { email } = useUser();
  const { sso, passwordSignIn = true } = useServerConfig().data ?? {};
  const [leave, question] = useLeaveGuard(forgetUser);
  const [step, setStep] = useState<'password' | 'code'>('password');
  /** The password or the code, whichever the step asks for. */
  const [secret, setSecret] = useState('');
  const { isBusy, follow } = useSignIn((next) => {
    setStep(next);
    setSecret('');
  });

  // What was refused meanwhile is asked for again.
  useEffect(
    () => () => void queryClient.refetchQueries({ predicate: ({ state }) => !!state.error }),
    [queryClient],
  );

  function logIn() {
    if (step === 'code') return follow(client.auth.finishLogIn(secret), CODE_TOASTS);
    const call = client.auth.logIn({ email, password: secret }, { timeout: AUTH_TIMEOUT });
    return follow(call, LOGIN_TOASTS);
  }

  return (
    <>
      <Dialog
        title={messages.expiredTitle}
        description={messages.expiredHint}
        persistent
        onSubmit={passwordSignIn ? logIn : undefined}
        onClose={leave}
        actions={
          <>
            <Button onClick={leave}>{messages.logout}</Button>
            {passwordSignIn && (
              <Button type="submit" variant="primary" busy={isBusy}>
                {messages.login}
              </Button>
            )}
          </>
        }
      >
        <EmailField className="expired" value={email} readOnly />
        {step === 'code' && (
          <SecondFactorField
            autoFocus
            value={secret}
            onChange={({ target }) => setSecret(target.value)}
          />
        )}
        {step === 'password' && passwordSignIn && (
          <div className="password-row">
            <TextField
              autoFocus
              label={messages.password}
              type="password"
              autoComplete="current-password"
              required
              value={secret}
              onChange={({ target }) => setSecret(target.value)}
            />
            <a className="link stw-small" href="/app/login" target="_blank" rel="noopener">
              {messages.forgotPassword}
            </a>
          </div>
        )}
        {/* In another tab, since leaving this one would lose the work. */}
        {sso && (
          <Button onClick={() => window.open(sso.url, '_blank', 'noopener')}>
            {messages.continueWith(sso.label)}
          </Button>
        )}
      </Dialog>
      {question}
    </>
  );
}
