import { refresh, useCdn, useCoreMessages, useToast } from '@stowage/react-core';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { messages } from '../messages';
import { rememberWorkspace } from '../session/remembered';
import { useSession } from '../session/session';
import { userQuery } from '../session/user-query';

const TIMEOUT = 6000;

/** How long the bar takes to glide to its end. */
const BAR_TRANSITION = 200;

/** Makes a workspace this tab's, at Storage unless `keepsAddress`. `progress` runs from 0 to 1 meanwhile. */
export function useOpenWorkspace(keepsAddress: boolean) {
  const cdn = useCdn();
  const { setWorkspaceId } = useSession();
  const { somethingWentWrong } = useCoreMessages();
  const toast = useToast();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const [progress, setProgress] = useState<number>();

  async function load(id: string, signal: AbortSignal) {
    const { workspaces, auth } = cdn.client;
    setProgress(0);
    const chosen = await workspaces.choose(id, { signal });
    if (!chosen.ok) return chosen;
    setProgress(0.2);
    const workspace = await workspaces.get(id, { signal });
    if (!workspace.ok) return workspace;
    rememberWorkspace(workspace.data);
    setProgress(0.4);
    const user = await auth.me({ signal });
    if (user.ok) queryClient.setQueryData(userQuery.queryKey, user.data);
    return user;
  }

  async function open(id: string) {
    const signal = AbortSignal.timeout(TIMEOUT);
    const result = await load(id, signal);
    if (!result.ok) {
      setProgress(undefined);
      if (signal.aborted) toast.show({ type: 'error', title: messages.workspaceTimedOut });
      else toast.fail(somethingWentWrong, result);
      return refresh(cdn, 'workspaces');
    }
    setProgress(1);
    await Promise.all([
      keepsAddress || navigate('/app/storage', { replace: true }),
      new Promise((resume) => setTimeout(resume, BAR_TRANSITION)),
    ]);
    setWorkspaceId(id);
    toast.show({ type: 'success', title: messages.workspaceLoaded });
  }

  return { open, progress };
}
