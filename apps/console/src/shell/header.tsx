import { Avatar, useCdn, useToast } from '@stowage/react-core';
import { Menu } from '@stowage/react-core/menu';
import { ChevronDown, LogOut } from 'lucide-react';
import { messages } from '../messages';
import { useSession, useUser } from '../session/session';
import { Brand } from './brand';

export function Header() {
  const { client } = useCdn();
  const { refreshUser } = useSession();
  const user = useUser();
  const toast = useToast();

  async function logOut() {
    await toast.track(client.auth.logOut(), {
      loading: messages.loggingOut,
      success: messages.loggedOut,
      error: messages.logoutFailed,
    });
    await refreshUser();
  }

  return (
    <header className="header">
      <Brand />
      <Menu
        groups={[[{ label: messages.logout, icon: <LogOut />, onSelect: logOut }]]}
        trigger={
          <button type="button" className="user-button">
            <Avatar kind="avatars" name={user.name} pictureId={user.profileId} />
            <span className="user-label">
              <span className="stw-truncate">{user.name}</span>
              <span className="stw-truncate stw-muted stw-small">{user.email}</span>
            </span>
            <ChevronDown className="stw-muted" />
          </button>
        }
      />
    </header>
  );
}
