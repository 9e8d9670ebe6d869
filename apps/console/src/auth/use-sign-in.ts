import type { Result } from '@stowage/api-client';
import { type CallTitles, useToast } from '@stowage/react-core';
import { useState } from 'react';
import { messages } from '../messages';
import { useSession } from '../session/session';

/** Signing in gives up after this long. Registering and a reset's steps say that they are slow. */
export const AUTH_TIMEOUT = 5000;

export const LOGIN_TOASTS: CallTitles = {
  success: messages.loggedIn,
  error: ({ status }) => (status === 401 ? messages.invalidCredentials : messages.failed),
};

export const CODE_TOASTS: CallTitles = {
  success: messages.loggedIn,
  error: ({ status }) => (status === 400 ? messages.invalidCode : messages.failed),
};

/** Follows calls that sign the user in. `onStep` hears when a code is wanted, or no longer is. */
export function useSignIn(onStep?: (step: 'password' | 'code') => void) {
  const { refreshUser } = useSession();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  async function follow(call: Promise<Result>, titles: CallTitles) {
    setBusy(true);
    const { result, id } = await toast.wait(call, titles);
    const refusal = result.ok ? undefined : result.error.code;
    if (refusal === 'second_factor_required') onStep?.('code');
    else await toast.track(result, { ...titles, id });
    if (refusal === 'sign_in_expired') onStep?.('password');
    if (result.ok) await refreshUser();
    setBusy(false);
  }

  return { isBusy, follow };
}
