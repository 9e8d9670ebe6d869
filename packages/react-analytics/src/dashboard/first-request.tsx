import { can } from '@stowage/api-client/rules';
import { EmptyState, useActor, useCdnQuery, useServerConfig } from '@stowage/react-core';
import { CopyBox } from '@stowage/react-core/controls';
import { Activity } from 'lucide-react';
import { useAnalyticsMessages } from '../messages';

/** Says how to get some traffic, with a command where the caller may know the workspace's URL. */
export function FirstRequest() {
  const messages = useAnalyticsMessages();
  const url = useWorkspaceUrl();
  return (
    <div className="stw-card">
      <EmptyState
        icon={<Activity />}
        title={messages.noRequests}
        description={messages.firstRequest}
      >
        {url && <CopyBox label={messages.copyCommand} text={`curl -i ${url}/your-file.png`} />}
      </EmptyState>
    </div>
  );
}

function useWorkspaceUrl(): string | undefined {
  const { data: actor } = useActor();
  const { data: config } = useServerConfig();
  const id = actor && can(actor, 'settings:read') ? actor.workspaceId : '';
  const { data: workspace } = useCdnQuery(
    ['workspace', id],
    (client, options) => client.workspaces.get(id, options),
    { enabled: id !== '' },
  );
  return config && workspace && `${config.cdnUrl}/${workspace.path}`;
}
