import { can, type Permission } from '@stowage/api-client';
import { useActor } from '@stowage/react-core';
import { useCallback } from 'react';
import { useBrowser } from './store-context';

/** Whether the caller has a permission. Under `readOnly` it has only those to read. */
export function useCan(): (permission: Permission) => boolean {
  const { data: actor } = useActor();
  const isLockedOut = useBrowser(({ options, isSignedOut }) => options.readOnly || isSignedOut);
  return useCallback(
    (permission) =>
      actor !== undefined &&
      can(actor, permission) &&
      (!isLockedOut || permission.endsWith(':read')),
    [actor, isLockedOut],
  );
}
