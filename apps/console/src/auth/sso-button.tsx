import { Button, useServerConfig } from '@stowage/react-core';
import { useSearchParams } from 'react-router';
import { messages } from '../messages';
import { useLoginState } from '../session/login-state';
import { invitationPath, usePendingInvitation } from '../session/use-invitation';

/** Leaves for the issuer, and says why the last visit there failed. Nothing without single sign-on. */
export function SsoButton() {
  const config = useServerConfig().data;
  const { token } = usePendingInvitation();
  const { from = '/app' } = useLoginState();
  const outcome = useSearchParams()[0].get('sso');
  if (!config?.sso) return null;

  const { label, url } = config.sso;
  const query = new URLSearchParams({ returnTo: token ? invitationPath(token) : from });
  const [, failure] = Object.entries(messages.ssoFailures).find(([name]) => name === outcome) ?? [];
  return (
    <>
      {config.passwordSignIn && <p className="divider stw-muted stw-small">{messages.or}</p>}
      <Button
        variant={config.passwordSignIn ? 'secondary' : 'primary'}
        size="large"
        onClick={() => location.assign(`${url}?${query}`)}
      >
        {messages.continueWith(label)}
      </Button>
      {failure && (
        <p className="note note-danger" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}
