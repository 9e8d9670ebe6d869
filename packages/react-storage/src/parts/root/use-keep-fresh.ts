import { useCdn, useLatest } from '@stowage/react-core';
import { useEffect, useState } from 'react';
import { useBrowser } from '../../context/store-context';
import { useFirstPage } from '../../queries/listings';
import { watchFolder } from '../../queries/watch-folder';
import { useRefreshWhileUploading } from '../../uploads/use-refresh-while-uploading';
import { useArrivals } from './use-arrivals';

/** Keeps a listing abreast of what happens after its first page has arrived. */
export function useKeepFresh(): void {
  const cdn = useCdn();
  const query = useBrowser((state) => state.query);
  const page = useFirstPage(query, { fetchOnMount: false }).data;
  const latestPath = useLatest(query.path);
  // The first is kept, so that going to another folder keeps the connection.
  const [since, setSince] = useState(page?.asOf);
  if (page?.asOf && !since) setSince(page.asOf);
  useEffect(() => {
    if (since) return watchFolder(cdn, since, latestPath);
  }, [cdn, since, latestPath]);

  useArrivals(page?.total);
  useRefreshWhileUploading();
}
