import { WorkspaceSettings } from '@stowage/react-workspace';
import { useForgetWorkspace } from '../workspace/use-forget-workspace';

export function SettingsPage() {
  return <WorkspaceSettings className="page-column" onDelete={useForgetWorkspace()} />;
}
