import type { Workspace } from '@stowage/api-client';
import {
  LoadFailure,
  lazyPart,
  Skeleton,
  useCdnQuery,
  useCoreMessages,
  usePreload,
  Widget,
  type WidgetProps,
} from '@stowage/react-core';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Loaded } from '../loading/loaded';
import { useWorkspaceMessages } from '../messages/use-messages';
import { WorkspaceCard } from './workspace-card';

const loadCreateDialog = () => import('./create-dialog');
const CreateDialog = lazyPart(loadCreateDialog, {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

export interface WorkspacePickerProps extends WidgetProps {
  /** Called with the workspace whose card was chosen. */
  onSelect?: (workspace: Workspace) => void;
  /** Called with a workspace that the user has just created. */
  onCreate?: (workspace: Workspace) => void;
}

/** The signed-in user's workspaces as cards, and one for creating another. It needs the cookie. */
export function WorkspacePicker({ onSelect, onCreate, ...props }: WorkspacePickerProps) {
  const messages = useWorkspaceMessages();
  return (
    <Widget {...props}>
      <h2 className="stw-picker-title">{messages.workspaces}</h2>
      <p className="stw-picker-hint stw-muted">{messages.workspacesHint}</p>
      <Cards onSelect={onSelect} onCreate={onCreate} />
    </Widget>
  );
}

function Cards({ onSelect, onCreate }: WorkspacePickerProps) {
  const { loading } = useCoreMessages();
  const user = useCdnQuery(['user'], (client, options) => client.auth.me(options)).data;
  const query = useCdnQuery(['workspaces'], (client, options) => client.workspaces.list(options));
  const placeholder = (
    <div className="stw-picker-grid" role="status" aria-label={loading}>
      <Skeleton height="100%" />
    </div>
  );

  return (
    <Loaded query={query} placeholder={placeholder} card holdsWork>
      {(workspaces) => (
        <div className="stw-picker-grid">
          {workspaces.map((workspace) => (
            <WorkspaceCard key={workspace.id} workspace={workspace} onSelect={onSelect} />
          ))}
          {user && (
            <CreateCard count={workspaces.length} limit={user.maxWorkspaces} onCreate={onCreate} />
          )}
        </div>
      )}
    </Loaded>
  );
}

interface CreateCardProps extends Pick<WorkspacePickerProps, 'onCreate'> {
  count: number;
  limit: number;
}

/** Keeps its dialog mounted when creating a workspace reaches the limit and removes the button. */
function CreateCard({ count, limit, onCreate }: CreateCardProps) {
  const messages = useWorkspaceMessages();
  const [isCreating, setCreating] = useState(false);
  usePreload(loadCreateDialog);
  return (
    <>
      {count < limit ? (
        <button type="button" className="stw-picker-create" onClick={() => setCreating(true)}>
          <Plus />
          {messages.createWorkspace}
        </button>
      ) : (
        <div className="stw-picker-limit">
          <p>{messages.workspaceLimit(limit)}</p>
          <p className="stw-muted stw-small">{messages.workspaceLimitHint}</p>
        </div>
      )}

      {isCreating && <CreateDialog onCreate={onCreate} onClose={() => setCreating(false)} />}
    </>
  );
}
