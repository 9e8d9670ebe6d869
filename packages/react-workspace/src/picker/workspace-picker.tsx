import type { Workspace } from '@stowage/api-client';
import {
  Skeleton,
  useCdnQuery,
  useCoreMessages,
  usePreload,
  Widget,
  type WidgetProps,
} from '@stowage/react-core';
import { Plus } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Loaded } from '../loading/loaded';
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
      <p className="stw-picker-hint stw-muted">{messages.workspacesHint}</p>
      <Cards onSelect={onSelect} />
    </Widget>
  );
}

function Cards({ onSelect }: WorkspacePickerProps) {
  const { loading } = useCoreMessages();
  const user = useCdnQuery(['user'], (client, options) => client.auth.me(options)).data;
  const query = useCdnQuery(['workspaces'], (client, options) => client.workspaces.list(options));
  const placeholder = (
    <div className="stw-picker-grid" role="status" aria-label={loading}>
      <Skeleton height="100%" />
    </div>
  );

  return (
    <Loaded query={query} placeholder={placeholder} card>
      {(workspaces) => (
        <div className="stw-picker-grid">
          {workspaces.map((workspace) => (
            <WorkspaceCard key={workspace.id} workspace={workspace} onSelect={onSelect} />
          ))}
          <CreateCard isOffered={!!user && workspaces.length < user.maxWorkspaces} />
        </div>
      )}
    </Loaded>
  );
}

/** Its dialog outlasts the offer, which creating the last workspace ends. */
function CreateCard({ isOffered }: { isOffered: boolean }) {
  const messages = useWorkspaceMessages();
  const [isCreating, setCreating] = useState(false);
  usePreload(loadCreateDialog);
  return (
    <>
      {isOffered && (
        <button type="button" className="stw-picker-create" onClick={() => setCreating(true)}>
          <Plus />
          {messages.createWorkspace}
        </button>
      )}
      <Suspense>{isCreating && <CreateDialog onClose={() => setCreating(false)} />}</Suspense>
    </>
  );
}
