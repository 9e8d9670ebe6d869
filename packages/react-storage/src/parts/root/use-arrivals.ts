import { useCdn } from '@stowage/react-core';
import { useEffect, useRef } from 'react';
import { useStore } from '../../context/store-context';

/**
 * Unticks the rows that have come since Select all, when the listing's total changes. The server
 * leaves them out of any action anyway. This lets the screen show that it will.
 */
export function useArrivals(total: number | undefined): void {
  const { files } = useCdn().client;
  const { getState } = useStore();
  const totalBefore = useRef(total);

  useEffect(() => {
    const { scope, selected, leaveOut } = getState();
    const { asOf } = selected;
    const hasChanged = totalBefore.current !== total;
    totalBefore.current = total;
    if (!asOf || !hasChanged) return;

    void files.arrivals({ ...scope, asOf }).then((result) => {
      if (result.ok && getState().selected.asOf === asOf) leaveOut(result.data);
    });
  }, [files, total, getState]);
}
