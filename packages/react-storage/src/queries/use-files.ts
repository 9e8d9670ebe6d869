import { type CdnRequestError, type Entry, unwrap } from '@stowage/api-client';
import { useCdn, useLatest, usePendingWhileHydrating } from '@stowage/react-core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { type FilesQuery, REFETCH_INTERVAL, refreshFiles } from './listings';

export interface Files {
  /** The pages loaded so far, folders first. */
  entries: Entry[];
  /** The rows in all pages. */
  total: number;
  /** True until the first page has arrived or failed. */
  isLoading: boolean;
  error: CdnRequestError | null;
  hasMore: boolean;
  /** Adds the next page to `entries`. */
  loadMore(): Promise<void>;
  /** Refetches every listing under the provider. Call it after a change made through the client. */
  refresh(): Promise<void>;
}

/** A folder's entries or a search's, for a view of your own. It follows what anyone changes. */
export function useFiles(query: FilesQuery & { limit?: number } = {}): Files {
  const cdn = useCdn();
  const { data, error, isPending, hasNextPage, fetchNextPage } = useInfiniteQuery(
    {
      queryKey: [cdn.scope, 'files', 'pages', query],
      queryFn: ({ pageParam: cursor, signal }) =>
        unwrap(cdn.client.files.list({ ...query, cursor }, { signal })),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: (page) => page.nextCursor,
      refetchInterval: REFETCH_INTERVAL,
      ...usePendingWhileHydrating(),
    },
    cdn.queryClient,
  );

  const asOf = useLatest(data?.pages[0]?.asOf);
  const listedPath = data && (query.path ?? '/');
  useEffect(() => {
    if (listedPath === undefined) return;
    // If the code can't be loaded, the listing is still fetched again each minute.
    const watching = import('./watch-folder').then(
      ({ watchFolder }) => watchFolder(cdn, asOf.current, { current: listedPath }),
      () => {},
    );
    return () => void watching.then((stop) => stop?.());
  }, [cdn, listedPath, asOf]);

  return {
    entries: useMemo(() => data?.pages.flatMap((page) => page.entries) ?? [], [data]),
    total: data?.pages.at(-1)?.total ?? 0,
    isLoading: isPending,
    error: error as CdnRequestError | null,
    hasMore: hasNextPage,
    loadMore: async () => void (await fetchNextPage({ cancelRefetch: false })),
    refresh: () => refreshFiles(cdn),
  };
}
