import type { EntryPage } from '@stowage/api-client';
import { type CdnQueryResult, useCdn, useLatest } from '@stowage/react-core';
import { useEffect } from 'react';
import { useBrowser } from '../../context/store-context';
import { useStateWithin } from '../../ui/use-state-within';

/** The uuid of the open folder. When someone renames or moves that folder, the view goes with it. */
export function useOpenFolder({
  data,
  error,
  isFetching,
}: CdnQueryResult<EntryPage>): string | undefined {
  const { files } = useCdn().client;
  const { folder, inTrash, navigate } = useBrowser(({ folder, inTrash, navigate }) => ({
    folder,
    inTrash,
    navigate,
  }));
  const [opened, setOpened] = useStateWithin<string | undefined>(folder, undefined);
  const listed = data?.folder?.uuid;
  // A page from the cache may be of an earlier folder with this path.
  const isCurrent = !isFetching && !inTrash;
  if (isCurrent && listed && !opened && !error) setOpened(listed);

  const hasLeft = isCurrent && (error ? error.status === 404 : listed !== opened);
  const latest = useLatest({ navigate, successor: error ? undefined : listed, setOpened });
  useEffect(() => {
    if (!opened || !hasLeft) return;
    const lookUp = new AbortController();
    void files.get({ uuid: opened }, { signal: lookUp.signal }).then((found) => {
      const { navigate, successor, setOpened } = latest.current;
      if (found.ok) navigate(found.data.path);
      else if (found.status === 404 && successor) setOpened(successor);
    });
    return () => lookUp.abort();
  }, [files, opened, hasLeft, latest]);

  return opened ?? listed;
}
