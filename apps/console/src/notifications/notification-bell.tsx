import type { Notification } from '@stowage/api-client';
import {
  EmptyState,
  ErrorState,
  IconButton,
  Spinner,
  useCdn,
  useCdnQuery,
  useCoreMessages,
} from '@stowage/react-core';
import { Popover } from '@stowage/react-core/popover';
import { Bell } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../messages';
import { NotificationItem } from './notification-item';

const REFRESH_PERIOD = 60_000;

export function NotificationBell() {
  const { client } = useCdn();
  const { loading } = useCoreMessages();
  const { data, error, refetch } = useCdnQuery(
    ['notifications'],
    ({ notifications }, options) => notifications.list(options),
    { refetchInterval: REFRESH_PERIOD },
  );
  const [isOpen, setOpen] = useState(false);
  // These stay marked as new for as long as the list is open, though the server has them as seen.
  const [justSeen, setJustSeen] = useState<Notification['id'][]>([]);
  const hasUnseen = data?.some(({ seen }) => !seen);

  async function toggle(open: boolean) {
    setOpen(open);
    setJustSeen([]);
    if (!open) return;
    const unseen = (await refetch()).data?.filter(({ seen }) => !seen) ?? [];
    if (unseen.length === 0) return;
    setJustSeen(unseen.map(({ id }) => id));
    await client.notifications.markSeen();
    await refetch();
  }

  function content() {
    if (!data)
      return error ? <ErrorState error={error} onRetry={refetch} /> : <Spinner label={loading} />;
    if (data.length === 0) {
      return (
        <EmptyState
          icon={<Bell />}
          title={messages.noNotifications}
          description={messages.noNotificationsHint}
        />
      );
    }
    return (
      <ul>
        {data.map((notification) => (
          <NotificationItem
            key={notification.id}
            notification={notification}
            isNew={!notification.seen || justSeen.includes(notification.id)}
            onFollow={() => setOpen(false)}
          />
        ))}
      </ul>
    );
  }

  return (
    <Popover
      label={messages.notifications}
      className="notifications"
      open={isOpen}
      onOpenChange={toggle}
      trigger={
        <IconButton
          className="bell"
          data-unseen={hasUnseen || undefined}
          label={hasUnseen ? messages.unseenNotifications : messages.notifications}
          icon={<Bell />}
        />
      }
    >
      <h2 className="notifications-heading">{messages.notifications}</h2>
      {content()}
    </Popover>
  );
}
