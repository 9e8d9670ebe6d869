import type { EntryPage } from '@stowage/api-client';
import { useCdn, useLatest } from '@stowage/react-core';
import { useEffect, useRef } from 'react';
import type { Scope } from '../listing/queries';

/**
 * Tells of the rows that have come since Select all, when the listing's total changes. The server
 * leaves them out of any action anyway. This lets the screen show that it will.
 */
export function useArrivals(
  scope: Scope,
  asOf: string | undefined,
  firstPage: EntryPage | undefined,
  onArrivals: (arrivals: { uuids: string[]; asOf: string }) => void,
): void {
  const { files } = useCdn().client;
  const latest = useLatest({ scope, asOf, onArrivals });
  const total = firstPage?.total;
  const totalBefore = useRef(total);

  useEffect(() => {
    const { scope, asOf } = latest.current;
    const hasChanged = totalBefore.current !== total;
    totalBefore.current = total;
    if (!asOf || !hasChanged) return;

    void files.arrivals({ ...scope, asOf }).then((result) => {
      if (result.ok && latest.current.asOf === asOf) latest.current.onArrivals(result.data);
    });
  }, [files, total, latest]);
}
