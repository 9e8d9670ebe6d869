import { LoadFailure, lazyPart, useFeature } from '@stowage/react-core';
import { Avatar } from '@stowage/react-core/controls';
import { Menu } from '@stowage/react-core/menu';
import { ChevronDown, LogOut, Monitor, Moon, Settings, ShieldCheck, Sun } from 'lucide-react';
import { useContext, useState } from 'react';
import { UserSettingsDialog } from '../account/user-settings-dialog';
import { useLeaveGuard } from '../leaving/use-leave-guard';
import { messages } from '../messages';
import { useUser } from '../session/session';
import { useLogOut } from '../session/use-log-out';
import { THEMES, ThemeContext } from '../theme/theme';

const SecurityDialog = lazyPart(() => import('../security/security-dialog'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

const THEME_ICONS = { light: <Sun />, dark: <Moon />, system: <Monitor /> };

export function UserMenu() {
  const user = useUser();
  const { theme, setTheme } = useContext(ThemeContext);
  const [logOut, question] = useLeaveGuard(useLogOut());
  const [dialog, setDialog] = useState<'settings' | 'security'>();
  const security = {
    label: messages.security,
    icon: <ShieldCheck />,
    onSelect: () => setDialog('security'),
  };
  const hasSecurity = useFeature('secondFactor');

  return (
    <>
      <Menu
        groups={[
          [
            { label: messages.settings, icon: <Settings />, onSelect: () => setDialog('settings') },
            ...(hasSecurity ? [security] : []),
          ],
          THEMES.map((choice) => ({
            label: messages.themes[choice],
            icon: THEME_ICONS[choice],
            checked: choice === theme,
            onSelect: () => setTheme(choice),
          })),
          [{ label: messages.logout, icon: <LogOut />, onSelect: logOut }],
        ]}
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
      {dialog === 'settings' && <UserSettingsDialog onClose={() => setDialog(undefined)} />}
      {dialog === 'security' && <SecurityDialog onClose={() => setDialog(undefined)} />}
      {question}
    </>
  );
}
