import type { Entry, EntryPage } from '@stowage/api-client';
import type { Cdn } from '@stowage/react-core';
import { type FilesQuery, pageOf } from './listings';

/** An entry's row in a listing, if a page that holds it is in the cache. A stacked row outlasts a new version. */
export function findCachedRow(
  { queryClient, scope }: Cdn,
  query: FilesQuery,
  wanted: Entry,
): number | undefined {
  const key = query.stacked ? 'id' : 'uuid';
  const [[name, place, { offset: _, ...anyPage }]] = pageOf(query, 0);
  const pages = queryClient
    .getQueryCache()
    .findAll({ queryKey: [scope, name, place, anyPage], type: 'active' });
  for (const { queryKey, state } of pages) {
    const index =
      (state.data as EntryPage | undefined)?.entries.findIndex(
        (entry) => entry[key] === wanted[key],
      ) ?? -1;
    if (index >= 0) return (queryKey[3] as { offset: number }).offset + index;
  }
}
