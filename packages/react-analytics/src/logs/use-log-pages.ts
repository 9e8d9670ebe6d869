import { type CdnRequestError, type LogPage, type LogQuery, unwrap } from '@stowage/api-client';
import { useCdn, useLatest, usePendingWhileHydrating } from '@stowage/react-core';
import { type InfiniteData, useInfiniteQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { blockingError, REFRESH_PERIOD } from '../series/refreshing';
import { type LogView, toLogQuery } from './log-view';

type Page = LogPage & { query: LogQuery };
type Pages = InfiniteData<Page>;

/** The log's pages so far. Unless it is paused, it goes back to a fresh first page now and then. */
export function useLogPages(view: LogView, isPaused: boolean) {
  const { client, queryClient, scope } = useCdn();
  const queryKey = [scope, 'traffic', 'logs', view];

  const log = useInfiniteQuery<Page, CdnRequestError, Pages, unknown[], LogQuery | null>(
    {
      queryKey,
      async queryFn({ pageParam, signal }) {
        const query = pageParam ?? toLogQuery(view);
        return { ...(await unwrap(client.traffic.logs(query, { signal }))), query };
      },
      initialPageParam: null,
      getNextPageParam: ({ query, nextCursor }) =>
        nextCursor ? { ...query, cursor: nextCursor } : undefined,
      gcTime: 0,
      meta: { logAs: 'Error fetching raw traffic logs' },
      // react-query's own refreshes fetch every page again, under the reader's eyes.
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      ...usePendingWhileHydrating(),
    },
    queryClient,
  );

  const refresh = useLatest(() => {
    if (isPaused || document.hidden || log.isFetching || blockingError(log)) return;
    queryClient.setQueryData<Pages>(queryKey, (data) => data && firstPageOf(data));
    void log.refetch();
  });
  useEffect(() => {
    const timer = setInterval(() => refresh.current(), REFRESH_PERIOD);
    return () => clearInterval(timer);
  }, [refresh]);

  return log;
}

function firstPageOf({ pages, pageParams }: Pages): Pages {
  return { pages: pages.slice(0, 1), pageParams: pageParams.slice(0, 1) };
}
