import { type CdnRequestError, type Share, unwrap } from '@stowage/api-client';
import { type Cdn, refresh, useCdn, usePendingWhileHydrating } from '@stowage/react-core';
import { useInfiniteQuery } from '@tanstack/react-query';

const PAGE_SIZE = 100;

/** The links that the caller may list, newest first: all of them, or those to one entry. */
export function useShares(id?: string) {
  const { client, scope, queryClient } = useCdn();
  return useInfiniteQuery<Share[], CdnRequestError, Share[], unknown[], string | undefined>(
    {
      queryKey: [scope, 'shares', id],
      queryFn: ({ pageParam: before, signal }) =>
        unwrap(client.shares.list({ id, before, limit: PAGE_SIZE }, { signal })),
      initialPageParam: undefined,
      getNextPageParam: (page) => page[PAGE_SIZE - 1]?.id,
      select: ({ pages }) => pages.flat(),
      staleTime: 0,
      ...usePendingWhileHydrating(),
    },
    queryClient,
  );
}

/** The listings too, for their marks. */
export function refreshShares(cdn: Cdn): Promise<void> {
  return refresh(cdn, 'shares', 'files');
}
