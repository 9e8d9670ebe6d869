import type { Notification } from '@stowage/api-client';
import { useFeature, useFormat } from '@stowage/react-core';
import { Avatar, Badge } from '@stowage/react-core/controls';
import { Link } from 'react-router';
import { messages } from '../messages';
import { useSession } from '../session/session';
import { invitationPath } from '../session/use-invitation';

interface NotificationItemProps {
  notification: Notification;
  isNew: boolean;
  onFollow(): void;
}

export function NotificationItem({ notification, isNew, onFollow }: NotificationItemProps) {
  const { from, message, createdAt, invitationToken, url } = notification;
  const format = useFormat();
  const hasDates = useFeature('invitations');
  return (
    <li className="notification">
      <Avatar kind="avatars" name={from} />
      <div className="notification-text">
        <p className="notification-sender">
          <span className="stw-truncate">{from}</span>
          {isNew && <Badge tone="accent">{messages.newNotification}</Badge>}
        </p>
        <p className="stw-muted">{message}</p>
        <p className="notification-footer stw-small">
          {hasDates && (
            <time className="stw-muted" dateTime={createdAt.toISOString()}>
              {format.dateTime(createdAt)}
            </time>
          )}
          {invitationToken && (
            <Link className="link" to={invitationPath(invitationToken)} onClick={onFollow}>
              {messages.viewInvitation}
            </Link>
          )}
          {url && <FolderLink url={new URL(url)} onFollow={onFollow} />}
        </p>
      </div>
    </li>
  );
}

/** The folder may be in another workspace than the open one. */
function FolderLink({ url, onFollow }: { url: URL; onFollow(): void }) {
  const { setWorkspaceId } = useSession();
  function follow() {
    setWorkspaceId(url.searchParams.get('workspace'));
    onFollow();
  }
  return (
    <Link className="link" to={url.pathname + url.search} onClick={follow}>
      {messages.openFolder}
    </Link>
  );
}
