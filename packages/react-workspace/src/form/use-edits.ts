import { useCdn } from '@stowage/react-core';
import { useRef, useState } from 'react';
import type { Edits } from './edits';

/**
 * The form's edits. With `outliveForm` they are kept in the provider's cache, so that they are
 * there when the host's router comes back, and gone when the identity changes.
 */
export function useEdits(workspaceId: string, outliveForm: boolean) {
  const { queryClient, scope } = useCdn();
  const key = [scope, 'settingsEdits', workspaceId];
  const [edits, setEdits] = useState(() => queryClient.getQueryData<Edits>(key) ?? {});
  // Not the state's own updater, which doesn't run for a save that ends after the form has gone.
  const latest = useRef(edits);

  function update(change: (earlier: Edits) => Edits) {
    latest.current = change(latest.current);
    setEdits(latest.current);
    if (!outliveForm) return;
    queryClient.setQueryDefaults(key, {
      gcTime: Number.POSITIVE_INFINITY,
      structuralSharing: false,
    });
    queryClient.setQueryData(key, latest.current);
  }

  return [edits, update] as const;
}
