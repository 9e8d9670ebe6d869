import type { Workspace } from '@stowage/api-client';
import { ProgressBar, useCdn, useCoreMessages, useToast } from '@stowage/react-core';
import { WorkspacePicker } from '@stowage/react-workspace';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { messages } from '../messages';
import { useSession } from '../session/session';

const TIMEOUT = 6000;

export function PickerPage() {
  const { client } = useCdn();
  const { setWorkspaceId } = useSession();
  const { somethingWentWrong } = useCoreMessages();
  const toast = useToast();
  const navigate = useNavigate();
  const [progress, setProgress] = useState<number>();

  async function open({ id }: Workspace) {
    const options = { signal: AbortSignal.timeout(TIMEOUT) };
    const steps = [
      { from: 0, call: () => client.workspaces.choose(id, options) },
      { from: 0.2, call: () => client.workspaces.get(id, options) },
      { from: 0.4, call: () => client.auth.me(options) },
    ];
    for (const { from, call } of steps) {
      setProgress(from);
      const result = await call();
      if (result.ok) continue;
      setProgress(undefined);
      if (options.signal.aborted) toast.show({ type: 'error', title: messages.workspaceTimedOut });
      else toast.fail(somethingWentWrong, result);
      return;
    }
    setProgress(1);
    await navigate('/app/storage');
    setWorkspaceId(id);
    toast.show({ type: 'success', title: messages.workspaceLoaded });
  }

  return (
    <main className="centred-page">
      <WorkspacePicker onSelect={open} />
      {progress !== undefined && (
        <div className="loading-screen">
          <span className="stw-muted">{messages.loadingWorkspace}</span>
          <ProgressBar label={messages.loadingWorkspace} value={progress} />
        </div>
      )}
    </main>
  );
}
