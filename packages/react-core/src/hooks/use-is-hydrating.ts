import { useSyncExternalStore } from 'react';

const ignoreChanges = () => () => {};

/** True on a server, and in the browser for the one render that must match the server's markup. */
export function useIsHydrating(): boolean {
  return useSyncExternalStore(
    ignoreChanges,
    () => false,
    () => true,
  );
}
