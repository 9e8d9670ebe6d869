import type { CdnError } from '@stowage/api-client';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { remembered, rememberUser } from './remembered';
import type { Session } from './session';
import { type SessionUser, userQuery } from './user-query';

export function useSessionState(): Session {
  const queryClient = useQueryClient();
  const { data: user, refetch } = useQuery(userQuery);
  const [workspaceId, setWorkspaceId] = useChosenWorkspace(user);
  const [lastRefusal, setLastRefusal] = useState<CdnError>();
  useEffect(() => remembered.user.watch(() => void refetch()), [refetch]);

  function noteFailure(error: CdnError) {
    if (error.code === 'unauthenticated') void refetch({ cancelRefetch: false });
    if (error.code === 'not_found') setLastRefusal(error);
  }

  function forgetUser() {
    rememberUser(null);
    queryClient.setQueryData(userQuery.queryKey, null);
  }

  return {
    user,
    refreshUser: refetch,
    forgetUser,
    workspaceId,
    setWorkspaceId,
    noteFailure,
    lastRefusal,
  };
}

/** The workspace that the page's first address names, as a link in a mail does. */
const linkedWorkspace = new URLSearchParams(location.search).get('workspace');

/** This tab's workspace or, until the tab has chosen one, the one that the server remembers. */
function useChosenWorkspace(user: SessionUser | null | undefined) {
  const [workspaceId, setWorkspaceId] = useState<string | null>(null);
  const [userId, setUserId] = useState<string>();

  if (userId !== user?.id) {
    const own = remembered.choice.read();
    setUserId(user?.id);
    const last = own && own.userId === user?.id ? own.workspaceId : (user?.workspaceId ?? null);
    setWorkspaceId((user && linkedWorkspace) ?? last);
  }

  const isExpired = user?.isExpired;
  useEffect(() => {
    if (userId && !isExpired) remembered.choice.write({ userId, workspaceId });
  }, [userId, workspaceId, isExpired]);

  return [workspaceId, setWorkspaceId] as const;
}
