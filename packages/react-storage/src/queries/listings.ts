import type {
  CallOptions,
  CdnClient,
  CdnRequestError,
  Entry,
  EntryPage,
  ListQuery,
} from '@stowage/api-client';
import {
  type Cdn,
  type CdnQueryResult,
  cdnQuery,
  refresh,
  useCdn,
  usePendingWhileHydrating,
  useSettled,
} from '@stowage/react-core';
import { useQueries, useQuery } from '@tanstack/react-query';

/** The key under which the provider's cache counts writes. */
const WRITES = 'writes';

const PAGE_SIZE = 100;

/** Well inside the life of a signed URL, and soon enough to show what other people change. */
export const REFETCH_INTERVAL = 60_000;

/** A page that the scrollbar passes faster than this is not fetched. */
const SCROLL_DELAY = 40;

/** A listing, without a position in it. */
export type FilesQuery = Omit<ListQuery, 'limit' | 'cursor' | 'offset'>;

/** The key and the call of a listing's page. */
export function pageOf({ search, sort, order, ...place }: FilesQuery, index: number) {
  const query = { ...place, search, sort, order, limit: PAGE_SIZE, offset: index * PAGE_SIZE };
  const call = (client: CdnClient, options: CallOptions) => client.files.list(query, options);
  return [['files', JSON.stringify(place), query], call] as const;
}

function firstPageQuery(cdn: Cdn, query: FilesQuery) {
  return {
    ...cdnQuery(cdn, ...pageOf(query, 0)),
    meta: { logAs: query.trash ? 'Error fetching trash files' : 'Error fetching files' },
  };
}

/**
 * Asks for the token and a listing's first page, so that they travel while React draws what is
 * around the rows. On a server it does nothing.
 */
export function prefetchFirstPage(cdn: Cdn, query: FilesQuery): void {
  const options = firstPageQuery(cdn, query);
  if (typeof window === 'undefined' || cdn.queryClient.getQueryState(options.queryKey)) return;
  void cdn.queryClient.prefetchQuery(options);
}

/** A listing's first page, which has its `total`. Old rows stay while a search or a sort loads. */
export function useFirstPage(
  query: FilesQuery,
  { fetchOnMount = true } = {},
): CdnQueryResult<EntryPage> {
  const cdn = useCdn();
  const options = firstPageQuery(cdn, query);
  const [scope, , place] = options.queryKey;
  return useQuery(
    {
      ...options,
      refetchInterval: REFETCH_INTERVAL,
      refetchOnMount: fetchOnMount,
      retryOnMount: fetchOnMount,
      placeholderData(previous, previousQuery) {
        const [previousScope, , previousPlace] = previousQuery?.queryKey ?? [];
        return previousScope === scope && previousPlace === place ? previous : undefined;
      },
      ...usePendingWhileHydrating(),
    },
    cdn.queryClient,
  );
}

/** Loads the pages that a range of rows falls in, and gives a row's entry once it has arrived. */
export function useEntries(
  query: FilesQuery,
  firstPage: EntryPage | undefined,
  firstRow: number,
  lastRow: number,
): { at(row: number): Entry | undefined; error: CdnRequestError | undefined } {
  const cdn = useCdn();
  const first = Math.max(1, Math.floor(firstRow / PAGE_SIZE));
  const length = Math.floor(lastRow / PAGE_SIZE) - first + 1;
  const enabled = Math.abs(useSettled(first, SCROLL_DELAY) - first) <= 1;
  const queries = Array.from({ length }, (_, n) => ({
    ...cdnQuery(cdn, ...pageOf(query, first + n)),
    refetchInterval: REFETCH_INTERVAL,
    enabled,
  }));
  const pages = useQueries({ queries }, cdn.queryClient);

  return {
    at(row) {
      const index = Math.floor(row / PAGE_SIZE);
      return (index === 0 ? firstPage : pages[index - first]?.data)?.entries[row % PAGE_SIZE];
    },
    error: pages.find(({ data, error }) => error && !data)?.error ?? undefined,
  };
}

/** Refetches the listings and the bytes used. */
export function refetchFiles(cdn: Cdn): Promise<void> {
  return refresh(cdn, 'files', 'actor', 'workspace');
}

/** The same after a write, of which every browser under the provider hears. */
export function refreshFiles(cdn: Cdn): Promise<void> {
  cdn.queryClient.setQueryData<number>([cdn.scope, WRITES], (count = 0) => count + 1);
  return refetchFiles(cdn);
}

/** Returns a function that stops listening. */
export function onWrite({ queryClient }: Cdn, listener: () => void): () => void {
  return queryClient.getQueryCache().subscribe(({ type, query }) => {
    if (type === 'updated' && query.queryKey[1] === WRITES) listener();
  });
}
