import { useLatest } from '@stowage/react-core';
import { useEffect } from 'react';
import type { Handlers, LendingProps } from './use-late-handlers';
import { useLayoutEffect } from './use-layout-effect';

/** After longer than this, in milliseconds, another row may stand where a click fell. */
const MAX_DELAY = 1000;

/** The lazy end of `useLateHandlers`. A missed event has no `currentTarget`. */
export function useLendHandlers(handlers: Handlers, { onHandlers, missed }: LendingProps): void {
  const latest = useLatest(handlers as Record<string, ((event: unknown) => void) | undefined>);
  useLayoutEffect(() => {
    const lasting = Object.keys(latest.current).map((name) => [
      name,
      (event: unknown) => latest.current[name]?.(event),
    ]);
    onHandlers(Object.fromEntries(lasting));
  }, [latest, onHandlers]);
  // Only now is the runner of actions there, so that each key finds the one before it done.
  useEffect(() => {
    for (const { name, event, at } of missed.splice(0)) {
      if (Date.now() - at < MAX_DELAY) latest.current[name]?.(event);
    }
  }, [latest, missed]);
}
