import { type CdnRequestError, type RootUsage, type UsageQuery, unwrap } from '@stowage/api-client';
import { useCdn, usePendingWhileHydrating } from '@stowage/react-core';
import { useInfiniteQuery } from '@tanstack/react-query';

export type Period = 'thisMonth' | 'lastMonth' | 'allTime';

/** Each root's usage, a page at a time. The rows stay while another period loads. */
export function useUsage(period: Period) {
  const { client, queryClient, scope } = useCdn();
  type Page = { roots: RootUsage[]; nextCursor: string | null };
  return useInfiniteQuery<Page, CdnRequestError, RootUsage[], unknown[], string | undefined>(
    {
      queryKey: [scope, 'customers', period],
      queryFn: ({ pageParam: cursor, signal }) =>
        unwrap(client.tokens.usage({ ...rangeOf(period), cursor }, { signal })),
      initialPageParam: undefined,
      getNextPageParam: (page) => page.nextCursor,
      select: ({ pages }) => pages.flatMap(({ roots }) => roots),
      placeholderData: (previous, query) => (query?.queryKey[0] === scope ? previous : undefined),
      ...usePendingWhileHydrating(),
    },
    queryClient,
  );
}

/** Months are the viewer's own. */
function rangeOf(period: Period): UsageQuery {
  const now = new Date();
  const monthStart = (offset: number) => new Date(now.getFullYear(), now.getMonth() + offset);
  if (period === 'allTime') return {};
  return period === 'thisMonth'
    ? { from: monthStart(0) }
    : { from: monthStart(-1), to: monthStart(0) };
}
