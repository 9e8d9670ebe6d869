import type { Entry, FileEntry } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import { useBrowser } from '../context/store-context';
import { findCachedRow } from '../queries/cached-row';
import { useEntries, useFirstPage } from '../queries/listings';

/** The files before and after one in the listing. A file that is not listed has neither. */
export function useNeighbours(file: FileEntry) {
  const query = useBrowser((state) => state.query);
  const firstPage = useFirstPage(query).data;
  // Looked up each time, since a refetch may have put it in another row.
  const row = findCachedRow(useCdn(), query, file);
  const last = (firstPage?.total ?? 0) - 1;
  const [from, to] = row === undefined ? [0, 0] : [row - 1, Math.min(row + 1, last)];
  const { at } = useEntries(query, firstPage, from, to);
  if (row === undefined) return { current: file };
  return {
    previous: asFile(at(row - 1)),
    current: asFile(at(row)) ?? file,
    next: asFile(at(row + 1)),
  };
}

function asFile(entry: Entry | undefined): FileEntry | undefined {
  return entry?.kind === 'file' ? entry : undefined;
}
