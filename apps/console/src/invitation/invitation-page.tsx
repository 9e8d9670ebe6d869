import { ErrorState, Spinner, useToast } from '@stowage/react-core';
import { Avatar } from '@stowage/react-core/controls';
import { MailX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link, useParams } from 'react-router';
import { AuthLayout } from '../auth/auth-layout';
import { Notice } from '../layout/notice';
import { PageTitle } from '../layout/page-title';
import { messages } from '../messages';
import { useSession } from '../session/session';
import { useInvitation } from '../session/use-invitation';
import { Shell } from '../shell/shell';
import { Accept, Joined, SignUpFirst, SwitchAccount } from './answers';

export function InvitationPage() {
  const { token = '' } = useParams();
  const { user } = useSession();
  const card = (
    <div className="stw-card auth-card invitation">
      <PageTitle parts={[messages.invitationPage]} />
      <Invitation key={token} token={token} />
    </div>
  );
  if (!user) return <AuthLayout>{card}</AuthLayout>;
  return (
    <Shell>
      <main className="centred-page">{card}</main>
    </Shell>
  );
}

function Invitation({ token }: { token: string }) {
  const [joinedId, setJoinedId] = useState<string>();
  if (joinedId) return <Joined workspaceId={joinedId} />;
  return <OpenInvitation token={token} onJoined={setJoinedId} />;
}

function OpenInvitation({ token, onJoined }: { token: string; onJoined(id: string): void }) {
  const { user } = useSession();
  const { data, error, refetch } = useInvitation(token);
  const toast = useToast();
  const isInvalid = error?.status === 404 || error?.status === 400;

  useEffect(() => {
    if (isInvalid)
      toast.show({ id: 'invitation', type: 'error', title: messages.invitationRefused });
  }, [isInvalid, toast]);

  if (isInvalid) {
    return (
      <Notice icon={<MailX />} title={messages.invalidInvitation}>
        <p className="stw-muted">{messages.invalidInvitationHint}</p>
        <Link className="link" to="/app">
          {user ? messages.backToApp : messages.signInLink}
        </Link>
      </Notice>
    );
  }
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) {
    return (
      <p className="waiting stw-muted" role="status">
        <Spinner />
        <span>{messages.loadingInvitation}</span>
      </p>
    );
  }

  const { email, workspace, inviter } = data;
  const otherAddress = email !== user?.email && email;
  return (
    <>
      <Notice
        icon={<Avatar kind="logos" name={workspace.name} pictureId={workspace.logo} />}
        title={messages.invitationTitle}
      >
        <p className="stw-muted">{messages.invitedBy(inviter.name, workspace.name)}</p>
      </Notice>
      {!user && <SignUpFirst token={token} email={email} />}
      {user && otherAddress && <SwitchAccount email={otherAddress} />}
      {user && !otherAddress && <Accept token={token} onJoined={onJoined} />}
    </>
  );
}
