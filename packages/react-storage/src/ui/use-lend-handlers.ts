import { useLatest } from '@stowage/react-core';
import { type DOMAttributes, useState } from 'react';
import { useLayoutEffect } from './use-layout-effect';

export type Handlers = DOMAttributes<HTMLElement>;

export interface LendingProps {
  onHandlers(handlers: Handlers): void;
}

/**
 * Gives handlers to an element that was drawn before their code had loaded. Wrapping the element would
 * remount it, and native listeners would not heed a `stopPropagation` in a host's cell.
 * @returns What it gave, which never changes.
 */
export function useLendHandlers(handlers: Handlers, { onHandlers }: LendingProps): Handlers {
  const latest = useLatest(handlers as Record<string, ((event: unknown) => void) | undefined>);
  const [lasting] = useState(() =>
    Object.fromEntries(
      Object.keys(handlers).map((name) => [
        name,
        (event: unknown) => latest.current[name]?.(event),
      ]),
    ),
  );
  useLayoutEffect(() => onHandlers(lasting), [lasting, onHandlers]);
  return lasting;
}
