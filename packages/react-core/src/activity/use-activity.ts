import type { Activity, ActivityQuery, CdnRequestError } from '@stowage/api-client';
import { useCdn, useCdnQuery } from '@stowage/react-core';
import { watchChanges } from '@stowage/react-core/live';
import { useEffect, useState } from 'react';
import { readActivity } from './read-activity';

/** Downloads are not in the change feed, so they are asked for this often. */
const REFETCH_INTERVAL = 10_000;

/** Each refetch reads every row again, so a longer list stays as it is. */
const MAX_LIVE_ROWS = 1000;

export interface ActivityList {
  /** Newest first, each with a key for React. Undefined until the first have arrived. */
  data: (Activity & { key: string })[] | undefined;
  error: CdnRequestError | null;
  hasOlder: boolean;
  isLoadingOlder: boolean;
  loadOlder(): void;
  refetch(): void;
}

/** Rows of activity, `pageSize` more at a time. They follow what happens. */
export function useActivity(query: ActivityQuery, pageSize: number): ActivityList {
  const cdn = useCdn();
  const asked = JSON.stringify([cdn.scope, query]);
  const [wanted, setWanted] = useState({ asked, count: pageSize });
  const count = wanted.asked === asked ? wanted.count : pageSize;

  const { data, error, isPlaceholderData, refetch } = useCdnQuery(
    ['files', 'activity', asked, count],
    (client, options) => readActivity(client, query, count, options),
    {
      gcTime: 0,
      refetchInterval: count <= MAX_LIVE_ROWS && REFETCH_INTERVAL,
      placeholderData: (previous, before) => (before?.queryKey[3] === asked ? previous : undefined),
    },
  );

  const { id } = query;
  const isLive = data !== undefined && count <= MAX_LIVE_ROWS;
  useEffect(() => {
    if (isLive) return watchChanges(cdn, { concerns: (change) => !id || change.id === id });
  }, [cdn, id, isLive]);

  return {
    data: data?.activity.map((row) => ({ ...row, key: keyOf(row) })),
    error,
    hasOlder: Boolean(data?.nextCursor),
    isLoadingOlder: isPlaceholderData,
    loadOlder: () => setWanted({ asked, count: count + pageSize }),
    refetch: () => void refetch(),
  };
}

function keyOf({ at, uuid, action, subject, path }: Activity): string {
  return [at.getTime(), uuid, action, subject, path].join();
}
