import type { CdnError } from '@stowage/api-client';
import { useCdn, useFieldError, useServerConfig } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { useState } from 'react';
import { Link, Navigate } from 'react-router';
import { messages } from '../messages';
import { useLoginState } from '../session/login-state';
import { usePendingInvitation } from '../session/use-invitation';
import { AuthForm } from './auth-form';
import { EmailField, NewPasswordField } from './fields';
import { SsoButton } from './sso-button';
import { AUTH_TIMEOUT } from './use-sign-in';

export function RegisterPage() {
  const { client } = useCdn();
  const { invitation, search } = usePendingInvitation();
  const loginState = useLoginState();
  const config = useServerConfig().data;
  const isByInvitation = config?.registration === 'invite';
  const [refusal, setRefusal] = useState<CdnError>();
  const errorAt = useFieldError(refusal);
  if (config?.passwordSignIn === false) {
    return <Navigate to={`/app/login${search}`} state={loginState} replace />;
  }

  async function register(field: (name: string) => string) {
    const account = { name: field('name'), email: field('email'), password: field('password') };
    const result = await client.auth.register(account);
    setRefusal(result.ok ? undefined : result.error);
    return result;
  }

  const field = (name: string) => ({
    name,
    error: errorAt(name),
    onChange: () => refusal?.field === name && setRefusal(undefined),
  });

  return (
    <AuthForm
      title={messages.registerTitle}
      hint={invitation ? messages.registerToJoin(invitation.workspace.name) : messages.registerHint}
      submitLabel={messages.signUp}
      send={register}
      toasts={{ slowAfter: AUTH_TIMEOUT, success: messages.welcome, error: messages.failed }}
      alternative={<SsoButton />}
      footer={
        <>
          {messages.haveAccount}{' '}
          <Link className="link" to={`/app/login${search}`} state={loginState}>
            {messages.signInLink}
          </Link>
        </>
      }
    >
      {isByInvitation && !invitation && <p className="note">{messages.byInvitationOnly}</p>}
      <TextField autoFocus label={messages.name} autoComplete="name" required {...field('name')} />
      <EmailField
        hint={invitation?.email && messages.invitedAddress}
        defaultValue={invitation?.email ?? undefined}
        {...field('email')}
      />
      <NewPasswordField label={messages.password} {...field('password')} />
    </AuthForm>
  );
}
