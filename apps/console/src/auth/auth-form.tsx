import type { Result } from '@stowage/api-client';
import { Button, type CallTitles, useToast } from '@stowage/react-core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { PageTitle } from '../layout/page-title';
import { messages } from '../messages';
import { useSession } from '../session/session';
import { AuthLayout } from './auth-layout';

/** Signing in gives up after this long. Registering and a reset's steps say that they are slow. */
export const AUTH_TIMEOUT = 5000;

export const LOGIN_TOASTS: CallTitles = {
  success: messages.loggedIn,
  error: ({ status }) => (status === 401 ? messages.invalidCredentials : messages.failed),
};

interface AuthFormProps {
  title: string;
  hint: string;
  submitLabel: string;
  toasts: CallTitles;
  /** Makes the call that signs the user in. `field` gives a field's value by its name. */
  send(field: (name: string) => string): Promise<Result>;
  footer: ReactNode;
  children: ReactNode;
}

export function AuthForm({
  title,
  hint,
  submitLabel,
  toasts,
  send,
  footer,
  children,
}: AuthFormProps) {
  const { refreshUser } = useSession();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setBusy(true);
    const result = await toast.track(
      send((name) => String(form.get(name))),
      toasts,
    );
    if (result.ok) await refreshUser();
    setBusy(false);
  }

  return (
    <AuthLayout>
      <PageTitle parts={[submitLabel]} />
      <form className="stw-card auth-card" onSubmit={submit}>
        <div>
          <h1 className="page-heading">{title}</h1>
          <p className="stw-muted">{hint}</p>
        </div>
        {children}
        <Button type="submit" variant="primary" size="large" busy={isBusy}>
          {submitLabel}
        </Button>
      </form>
      <p className="stw-muted">{footer}</p>
    </AuthLayout>
  );
}
