import { Button, refresh, useCdn, useToast } from '@stowage/react-core';
import { Check } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { Notice } from '../layout/notice';
import { useLeaveGuard } from '../leaving/use-leave-guard';
import { messages } from '../messages';
import { type LoginState, useLoginState } from '../session/login-state';
import { useSession, useUser } from '../session/session';
import { invitationSearch } from '../session/use-invitation';
import { useLogOut } from '../session/use-log-out';

const REDIRECT_DELAY = 1000;

/** For a visitor, who comes back here once they are signed in. */
export function SignUpFirst({ token, email }: { token: string; email: string | null }) {
  const navigate = useNavigate();
  const search = invitationSearch(token);
  const state: LoginState = { hasAccepted: true };
  return (
    <>
      {email && <p className="note">{messages.signUpFirst(email)}</p>}
      <Button
        variant="primary"
        size="large"
        onClick={() => navigate(`/app/register${search}`, { state })}
      >
        {messages.acceptInvitation}
      </Button>
      <p className="stw-muted">
        {messages.haveAccount}{' '}
        <Link className="link" to={`/app/login${search}`}>
          {messages.signInLink}
        </Link>
      </p>
    </>
  );
}

/** For someone who is signed in under another address than the invited one. */
export function SwitchAccount({ email }: { email: string }) {
  const [logOut, question] = useLeaveGuard(useLogOut());
  return (
    <>
      <p className="note">{messages.wrongAddress(email, useUser().email)}</p>
      <Button variant="primary" size="large" onClick={logOut}>
        {messages.switchAccount}
      </Button>
      {question}
    </>
  );
}

export function Accept({ token, onJoined }: { token: string; onJoined(id: string): void }) {
  const cdn = useCdn();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  const [accept, question] = useLeaveGuard(async () => {
    setBusy(true);
    const result = await toast.track(cdn.client.invitations.accept(token), {
      success: messages.invitationAccepted,
      error: messages.invitationFailed,
    });
    if (result.ok) onJoined(result.data.workspaceId);
    else await refresh(cdn, 'invitation');
    setBusy(false);
  });

  // Someone who accepted before they had an account is not asked a second time.
  const shouldAutoAccept = useRef(useLoginState().hasAccepted);
  const autoAccept = useEffectEvent(() => {
    if (shouldAutoAccept.current) accept();
    shouldAutoAccept.current = false;
  });
  useEffect(() => autoAccept(), []);

  return (
    <>
      <Button variant="primary" size="large" busy={isBusy} onClick={accept}>
        {messages.acceptInvitation}
      </Button>
      {question}
    </>
  );
}

export function Joined({ workspaceId }: { workspaceId: string }) {
  const { setWorkspaceId } = useSession();
  const navigate = useNavigate();

  useEffect(() => {
    setWorkspaceId(workspaceId);
    const timer = setTimeout(() => navigate('/app', { replace: true }), REDIRECT_DELAY);
    return () => clearTimeout(timer);
  }, [workspaceId, setWorkspaceId, navigate]);

  return (
    <Notice icon={<Check />} title={messages.joined}>
      <p className="stw-muted">{messages.joinedHint}</p>
    </Notice>
  );
}
