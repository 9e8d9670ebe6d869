import type { Workspace } from '@stowage/api-client';
import { useCdnQuery } from '@stowage/react-core';
import { useEffect } from 'react';
import { useSession } from './session';

const REFRESH_PERIOD = 20_000;

/** The chosen workspace, kept fresh. A failed refresh is ignored, unless the workspace is gone. */
export function useWorkspace(id: string): Workspace | undefined {
  const { setWorkspaceId } = useSession();
  const { data, error } = useCdnQuery(
    ['workspace', id],
    (client, options) => client.workspaces.get(id, options),
    {
      refetchInterval: REFRESH_PERIOD,
    },
  );
  const isGone = error?.status === 404;
  useEffect(() => {
    if (isGone) setWorkspaceId(null);
  }, [isGone, setWorkspaceId]);
  return data;
}
