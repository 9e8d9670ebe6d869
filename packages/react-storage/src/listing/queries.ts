import type { CallOptions, CdnClient, Entry, EntryPage, ListQuery } from '@stowage/api-client';
import {
  type Cdn,
  type CdnQueryResult,
  cdnQuery,
  refresh,
  useCdn,
  useCdnQuery,
} from '@stowage/react-core';
import { useQueries } from '@tanstack/react-query';

const PAGE_SIZE = 100;

/** A listing, without a position in it. */
export type FilesQuery = Omit<ListQuery, 'limit' | 'cursor' | 'offset'>;

function page(query: FilesQuery, index: number) {
  const call = (client: CdnClient, options: CallOptions) =>
    client.files.list({ ...query, limit: PAGE_SIZE, offset: index * PAGE_SIZE }, options);
  return [['files', query.path, query, index], call] as const;
}

/** A listing's first page, which has its `total`. Old rows stay while a search of one folder loads. */
export function useFirstPage(query: FilesQuery): CdnQueryResult<EntryPage> {
  const { scope } = useCdn();
  return useCdnQuery(...page(query, 0), {
    placeholderData(previous, previousQuery) {
      const [previousScope, , previousPath] = previousQuery?.queryKey ?? [];
      return previousScope === scope && previousPath === query.path ? previous : undefined;
    },
  });
}

/** Loads the pages that a range of rows falls in, and gives a row's entry once it has arrived. */
export function useEntries(
  query: FilesQuery,
  firstPage: EntryPage,
  firstRow: number,
  lastRow: number,
): (row: number) => Entry | undefined {
  const cdn = useCdn();
  const first = Math.max(1, Math.floor(firstRow / PAGE_SIZE));
  const length = Math.floor(lastRow / PAGE_SIZE) - first + 1;
  const queries = Array.from({ length }, (_, n) => cdnQuery(cdn, ...page(query, first + n)));
  const pages = useQueries({ queries }, cdn.queryClient);

  return (row) => {
    const index = Math.floor(row / PAGE_SIZE);
    return (index === 0 ? firstPage : pages[index - first]?.data)?.entries[row % PAGE_SIZE];
  };
}

/** Refetches what a write may have changed: the listings, and the bytes used. */
export function refreshFiles(cdn: Cdn): Promise<void> {
  return refresh(cdn, 'files', 'actor', 'workspace');
}
