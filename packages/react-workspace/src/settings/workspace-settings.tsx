import type { WidgetProps } from '@stowage/react-core';
import { GuardedWidget } from '../loading/guarded-widget';
import { lazySections } from '../loading/lazy-sections';
import { useWorkspaceMessages } from '../messages/use-messages';

const SettingsSections = lazySections(() => import('./settings-sections'));

export interface WorkspaceSettingsProps extends WidgetProps {
  /** Called with true when there are unsaved changes, and with false once there are none. */
  onDirtyChange?: (isDirty: boolean) => void;
  /** Called once the Owner has deleted the workspace. */
  onDelete?: () => void;
}

/**
 * The workspace's settings and keys, read-only for whoever may not change them. A token needs the
 * root `/` and `settings:read`.
 */
export function WorkspaceSettings({ onDirtyChange, onDelete, ...props }: WorkspaceSettingsProps) {
  const { workspaceDeleted } = useWorkspaceMessages();
  return (
    <GuardedWidget
      permission="settings:read"
      farewell={workspaceDeleted}
      onExit={onDelete}
      {...props}
    >
      {(actor, exit) => (
        <SettingsSections actor={actor} onDirtyChange={onDirtyChange} onDelete={exit} />
      )}
    </GuardedWidget>
  );
}
