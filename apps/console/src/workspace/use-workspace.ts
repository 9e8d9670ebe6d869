import { useCdnQuery, useToast } from '@stowage/react-core';
import { useEffect, useEffectEvent } from 'react';
import { messages } from '../messages';
import { remembered, rememberWorkspace, type WorkspaceSummary } from '../session/remembered';
import { useSession } from '../session/session';
import { useForgetWorkspace } from './use-forget-workspace';

const REFRESH_PERIOD = 20_000;

/** The chosen workspace, kept fresh. A failed refresh is ignored, unless the workspace is gone. */
export function useWorkspace(id: string): WorkspaceSummary | undefined {
  const { lastRefusal } = useSession();
  const forget = useForgetWorkspace();
  const toast = useToast();
  const { data, error, refetch } = useCdnQuery(
    ['workspace', id],
    (client, options) => client.workspaces.get(id, options),
    { refetchInterval: REFRESH_PERIOD },
  );

  useEffect(() => {
    if (lastRefusal) void refetch({ cancelRefetch: false });
  }, [lastRefusal, refetch]);

  useEffect(() => {
    if (data) rememberWorkspace(data);
  }, [data]);

  const onGone = useEffectEvent(() => {
    forget();
    toast.show({
      id: 'workspace-gone',
      type: 'warning',
      title: messages.workspaceGone,
      description: messages.workspaceGoneHint,
    });
  });
  useEffect(() => {
    if (error?.status === 404) onGone();
  }, [error]);

  if (data) return data;
  const last = remembered.workspace.read();
  return last?.id === id ? last : undefined;
}
