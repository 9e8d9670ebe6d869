import type { Workspace } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { Avatar, UsageMeter } from '@stowage/react-core/controls';
import { useWorkspaceMessages } from '../messages/use-messages';

interface WorkspaceCardProps {
  workspace: Workspace;
  onSelect?: (workspace: Workspace) => void;
}

export function WorkspaceCard({ workspace, onSelect }: WorkspaceCardProps) {
  const messages = useWorkspaceMessages();
  const format = useFormat();
  return (
    <div className="stw-card stw-workspace-card">
      <div className="stw-workspace-heading">
        <Avatar kind="logos" size="large" name={workspace.name} pictureId={workspace.logo} />
        <button
          type="button"
          className="stw-workspace-name stw-truncate"
          title={workspace.name}
          onClick={() => onSelect?.(workspace)}
        >
          {workspace.name}
        </button>
        <span className="stw-muted stw-small stw-truncate">/{workspace.path}</span>
      </div>
      <dl className="stw-workspace-facts stw-small">
        <dt className="stw-muted">{messages.users}</dt>
        <dd className="stw-figure">{format.number(workspace.memberIds.length)}</dd>
        <dt className="stw-muted">{messages.memory}</dt>
        <dd className="stw-figure">{format.bytes(workspace.maxMemory)}</dd>
      </dl>
      <UsageMeter label={messages.storage} used={workspace.storage} total={workspace.maxStorage} />
      <div className="stw-workspace-cache stw-muted stw-small">
        <span>{messages.cache(workspace.cacheSeconds)}</span>
        <span>{messages.algorithm(workspace.cacheAlgorithm)}</span>
      </div>
    </div>
  );
}
