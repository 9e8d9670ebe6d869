import type { Entry } from '@stowage/api-client';
import { Button, useCdnQuery, useFeature } from '@stowage/react-core';
import { Hourglass } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useActions } from '../../actions/use-actions';
import { useBrowser, useStore } from '../../context/store-context';
import { useLazyMessages } from '../../messages/lazy-messages';
import { REFETCH_INTERVAL } from '../../queries/listings';

/**
 * Tells a reviewer how many files wait below the open folder, and leads to them. The queue is the
 * list itself, filtered, with its `first` row in Details.
 */
export default function ReviewNote({ first }: { first: Entry | undefined }) {
  const messages = useLazyMessages();
  const { getState, focusGrid } = useStore();
  const { actionFor } = useActions();
  const { path, isQueue, inTrash, hasSelection } = useBrowser(
    ({ path, filters, inTrash, count }) => ({
      hasSelection: count > 0,
      path,
      inTrash,
      isQueue: filters.status === 'pending',
    }),
  );
  const isOffered = useFeature('review') === true && !isQueue && !inTrash;
  const { data } = useCdnQuery(
    ['files', 'waiting', path],
    (client, options) => client.files.list({ path, status: 'pending', limit: 1 }, options),
    { enabled: isOffered, refetchInterval: REFETCH_INTERVAL },
  );

  const [isStarting, setStarting] = useState(false);
  useEffect(() => {
    if (!isStarting || !isQueue || !first) return;
    setStarting(false);
    getState().select([first]);
    actionFor('details', first)?.run();
  });

  function start() {
    const { setSearch, setFilters } = getState();
    focusGrid();
    setStarting(true);
    setSearch('');
    setFilters({ status: 'pending' });
  }

  // The selection's bar would lie over it.
  if (!isOffered || !data?.total || hasSelection) return null;
  return (
    <p className="stw-listing-note stw-small" data-keep-clear>
      <Hourglass />
      <span>{messages.waitingForReview(data.total)}</span>
      <Button size="small" onClick={start}>
        {messages.startReview}
      </Button>
    </p>
  );
}
