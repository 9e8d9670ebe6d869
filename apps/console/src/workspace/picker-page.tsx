import type { Workspace } from '@stowage/api-client';
import { useCdnQuery } from '@stowage/react-core';
import { ProgressBar } from '@stowage/react-core/controls';
import { WorkspacePicker } from '@stowage/react-workspace';
import { useEffect } from 'react';
import { PageTitle } from '../layout/page-title';
import { messages } from '../messages';
import { remembered, rememberWorkspaces } from '../session/remembered';
import { useOpenWorkspace } from './use-open-workspace';

export function PickerPage({ keepsAddress }: { keepsAddress: boolean }) {
  const { open, progress } = useOpenWorkspace(keepsAddress);
  const isFirst = useRememberedWorkspaces()?.length === 0;
  const isLoading = progress !== undefined;
  return (
    <main className="centred-page">
      <PageTitle parts={[messages.workspacesPage]} />
      <div inert={isLoading}>
        <WorkspacePicker
          onSelect={({ id }) => open(id)}
          onCreate={({ id }) => isFirst && open(id)}
        />
      </div>
      {isLoading && (
        <div className="loading-screen">
          <span className="stw-muted">{messages.loadingWorkspace}</span>
          <ProgressBar label={messages.loadingWorkspace} value={progress} />
        </div>
      )}
    </main>
  );
}

/** Starts the provider's list, which the picker shares, from the one that was seen last. */
function useRememberedWorkspaces(): Workspace[] | undefined {
  const { data } = useCdnQuery(
    ['workspaces'],
    (client, options) => client.workspaces.list(options),
    { initialData: remembered.workspaces.read, initialDataUpdatedAt: 0 },
  );
  useEffect(() => {
    if (data) rememberWorkspaces(data);
  }, [data]);
  return data;
}
