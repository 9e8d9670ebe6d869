import { useConnection } from '@stowage/react-core';
import { useEffect } from 'react';
import type { Field } from './use-field';

/** Fetches the entries of the ids that a field was given. A token that can only add gets none. */
export function useEntries({ ids, known, redraw }: Field): void {
  const { client } = useConnection();

  useEffect(() => {
    for (const id of ids) {
      if (known.has(id)) continue;
      known.set(id, {});
      void client.files.get({ id }).then((found) => {
        const entry = found.ok && found.data.kind === 'file' ? found.data : undefined;
        known.set(id, { entry, isGone: found.status === 404 });
        redraw();
      });
    }
  }, [client, ids, known, redraw]);
}
