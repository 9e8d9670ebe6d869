import type { FolderEntry } from '@stowage/api-client';
import { type Cdn, cdnQuery, useCdn } from '@stowage/react-core';
import { useQuery } from '@tanstack/react-query';

function folderQuery(cdn: Cdn, path: string) {
  return cdnQuery(cdn, ['files', 'folder', path], ({ files }, options) =>
    files.get({ path }, options),
  );
}

/** A folder's own entry, for its rights where no listing has told them. */
export function useFolder(path: string, enabled = true) {
  const cdn = useCdn();
  const { data, isLoading } = useQuery({ ...folderQuery(cdn, path), enabled }, cdn.queryClient);
  return { folder: enabled && data?.kind === 'folder' ? data : undefined, isLoading };
}

/** The same from the cache. The first call asks for it, so that a later one has it. */
export function peekFolder(cdn: Cdn, path: string): FolderEntry | undefined {
  const query = folderQuery(cdn, path);
  const state = cdn.queryClient.getQueryState<FolderEntry>(query.queryKey);
  // A `useFolder` that is not enabled leaves a query in the cache that nobody has asked for.
  if (!state?.data && !state?.error) void cdn.queryClient.prefetchQuery(query);
  return state?.data;
}
