import type { Result } from '@stowage/api-client';
import { Button, type CallTitles } from '@stowage/react-core';
import type { FormEvent, ReactNode } from 'react';
import { AuthCard, type AuthCardProps } from './auth-card';
import { useSignIn } from './use-sign-in';

interface AuthFormProps extends Omit<AuthCardProps, 'pageName' | 'onSubmit'> {
  submitLabel: string;
  toasts: CallTitles;
  /** Makes the call that signs the user in. `field` gives a field's value by its name. */
  send(field: (name: string) => string): Promise<Result>;
  onStep?: Parameters<typeof useSignIn>[0];
  /** Another way in, below the button. */
  alternative?: ReactNode;
}

export function AuthForm({
  submitLabel,
  toasts,
  send,
  onStep,
  alternative,
  children,
  ...card
}: AuthFormProps) {
  const { isBusy, follow } = useSignIn(onStep);

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    void follow(
      send((name) => String(form.get(name))),
      toasts,
    );
  }

  return (
    <AuthCard {...card} pageName={submitLabel} onSubmit={submit}>
      {children}
      <Button type="submit" variant="primary" size="large" busy={isBusy}>
        {submitLabel}
      </Button>
      {alternative}
    </AuthCard>
  );
}
