import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ExpiredDialog } from '../auth/expired-dialog';
import { Verification } from '../auth/verification';
import { Brand } from '../layout/brand';
import { NotificationBell } from '../notifications/notification-bell';
import { useUser } from '../session/session';
import { UserMenu } from './user-menu';

/** The frame for someone signed in, who gets no further until their address is verified. */
export function Shell({ children }: { children: ReactNode }) {
  const { verified, isExpired } = useUser();
  return (
    <div className="shell">
      <header className="header">
        <Link to="/app">
          <Brand />
        </Link>
        <NotificationBell />
        <UserMenu />
      </header>
      {verified ? children : <Verification />}
      {isExpired && <ExpiredDialog />}
    </div>
  );
}
