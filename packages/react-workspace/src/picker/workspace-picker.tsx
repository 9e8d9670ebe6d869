import type { Workspace } from '@stowage/api-client';
import {
  ErrorState,
  Skeleton,
  useCdnQuery,
  usePreload,
  Widget,
  type WidgetProps,
} from '@stowage/react-core';
import { Plus } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useWorkspaceMessages } from '../messages';
import { WorkspaceCard } from './workspace-card';

const loadCreateDialog = () => import('./create-dialog');
const CreateDialog = lazy(loadCreateDialog);

export interface WorkspacePickerProps extends WidgetProps {
  /** Called with the workspace whose card was chosen. */
  onSelect?: (workspace: Workspace) => void;
}

/** The signed-in user's workspaces as cards, and one for creating another. It needs the cookie. */
export function WorkspacePicker({ onSelect, ...props }: WorkspacePickerProps) {
  const messages = useWorkspaceMessages();
  return (
    <Widget {...props}>
      <h2 className="stw-picker-title">{messages.workspaces}</h2>
      <p className="stw-muted">{messages.workspacesHint}</p>
      <Cards onSelect={onSelect} />
    </Widget>
  );
}

function Cards({ onSelect }: WorkspacePickerProps) {
  const messages = useWorkspaceMessages();
  const { data: user } = useCdnQuery(['user'], (client, options) => client.auth.me(options));
  const {
    data: workspaces,
    error,
    refetch,
  } = useCdnQuery(['workspaces'], (client, options) => client.workspaces.list(options));
  const [isCreating, setCreating] = useState(false);
  usePreload(loadCreateDialog);

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!workspaces) {
    return (
      <div className="stw-picker-grid" aria-busy>
        <Skeleton height="100%" />
      </div>
    );
  }
  return (
    <div className="stw-picker-grid">
      {workspaces.map((workspace) => (
        <WorkspaceCard key={workspace.id} workspace={workspace} onSelect={onSelect} />
      ))}
      {user && workspaces.length < user.maxWorkspaces && (
        <button type="button" className="stw-picker-create" onClick={() => setCreating(true)}>
          <Plus />
          {messages.createWorkspace}
        </button>
      )}
      <Suspense>{isCreating && <CreateDialog onClose={() => setCreating(false)} />}</Suspense>
    </div>
  );
}
