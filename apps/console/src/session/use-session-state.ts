import type { CdnError, User } from '@stowage/api-client';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { remembered } from './remembered';
import type { Session } from './session';
import { userQuery } from './user-query';

export function useSessionState(): Session {
  const { data: user, refetch } = useQuery(userQuery);
  const [workspaceId, setWorkspaceId] = useChoice(user);
  const [lastRefusal, setLastRefusal] = useState<CdnError>();
  useEffect(() => remembered.user.watch(() => void refetch()), [refetch]);

  function noteFailure(error: CdnError) {
    if (error.code === 'unauthenticated') void refetch({ cancelRefetch: false });
    if (error.code === 'not_found') setLastRefusal(error);
  }

  return { user, refreshUser: refetch, workspaceId, setWorkspaceId, noteFailure, lastRefusal };
}

/** The server's memory of the choice counts only in a tab that has none of its own. */
function useChoice(user: User | null | undefined) {
  const [workspaceId, setWorkspaceId] = useState<string | null>(null);
  const [userId, setUserId] = useState<string>();

  if (userId !== user?.id) {
    const own = remembered.choice.read();
    setUserId(user?.id);
    setWorkspaceId(own && own.userId === user?.id ? own.workspaceId : (user?.workspaceId ?? null));
  }

  useEffect(() => {
    if (!userId) return;
    if (workspaceId) remembered.choice.write({ userId, workspaceId });
    else remembered.choice.clear();
  }, [userId, workspaceId]);

  return [workspaceId, setWorkspaceId] as const;
}
