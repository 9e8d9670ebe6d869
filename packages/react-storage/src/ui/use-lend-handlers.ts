import { useLatest } from '@stowage/react-core';
import type { DOMAttributes } from 'react';
import { useLayoutEffect } from './use-layout-effect';

export type Handlers = DOMAttributes<HTMLElement>;

export interface LendingProps {
  /** Called once, with handlers for an element that the first paint has drawn without any. */
  onHandlers(handlers: Handlers): void;
}

/**
 * Gives a lazy component's handlers to its parent. Wrapping the parent's element would remount it,
 * and native listeners would not heed a `stopPropagation` in a host's cell.
 */
export function useLendHandlers(handlers: Handlers, onHandlers: LendingProps['onHandlers']): void {
  const latest = useLatest(handlers as Record<string, ((event: unknown) => void) | undefined>);
  useLayoutEffect(() => {
    const lasting = Object.keys(latest.current).map((name) => [
      name,
      (event: unknown) => latest.current[name]?.(event),
    ]);
    onHandlers(Object.fromEntries(lasting));
  }, [latest, onHandlers]);
}
