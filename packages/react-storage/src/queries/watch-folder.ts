import { joinPath } from '@stowage/api-client';
import type { Cdn } from '@stowage/react-core';
import { watchChanges } from '@stowage/react-core/live';

/**
 * Watches for changes below a folder, since its rows show sizes and dates, and for changes to any
 * folder, which may be above it or in the tree. */
export function watchFolder(
  cdn: Cdn,
  since: string | undefined,
  folder: { readonly current: string },
): () => void {
  return watchChanges(cdn, {
    since,
    concerns({ kind, path, fromPath }) {
      const prefix = joinPath(folder.current).replace(/\/?$/, '/');
      return kind === 'folder' || [path, fromPath].some((end) => end?.startsWith(prefix));
    },
  });
}
