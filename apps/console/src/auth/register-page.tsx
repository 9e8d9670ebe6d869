import { TextField, useCdn, useServerConfig } from '@stowage/react-core';
import { Link } from 'react-router';
import { usePendingInvitation } from '../invitation/use-invitation';
import { messages } from '../messages';
import { AuthForm } from './auth-form';
import { EmailField, NewPasswordField } from './fields';

export function RegisterPage() {
  const { client } = useCdn();
  const { invitation, search } = usePendingInvitation();
  const isByInvitation = useServerConfig().data?.registration === 'invite';

  return (
    <AuthForm
      title={messages.registerTitle}
      hint={invitation ? messages.registerToJoin(invitation.workspace.name) : messages.registerHint}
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
          <Link className="link" to={`/app/login${search}`}>
            {messages.signInLink}
          </Link>
        </>
      }
    >
      {isByInvitation && !invitation && <p className="note">{messages.byInvitationOnly}</p>}
      <TextField autoFocus label={messages.name} name="name" autoComplete="name" required />
      <EmailField name="email" defaultValue={invitation?.email ?? undefined} />
      <NewPasswordField label={messages.password} name="password" />
    </AuthForm>
  );
}
