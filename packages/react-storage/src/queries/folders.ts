import type { CallOptions, CdnClient, FolderEntry } from '@stowage/api-client';
import { type Cdn, cdnQuery, useCdnQuery } from '@stowage/react-core';

function folder(path: string) {
  const call = ({ files }: CdnClient, options: CallOptions) => files.get({ path }, options);
  return [['files', 'folder', path], call] as const;
}

/** A folder's own entry, for its rights where no listing has told them. */
export function useFolder(path: string, enabled = true) {
  const { data, isLoading } = useCdnQuery(...folder(path), { enabled });
  return { folder: enabled && data?.kind === 'folder' ? data : undefined, isLoading };
}

/** The same from the cache. The first call asks for it, so that a later one has it. */
export function peekFolder(cdn: Cdn, path: string): FolderEntry | undefined {
  const query = cdnQuery(cdn, ...folder(path));
  const state = cdn.queryClient.getQueryState<FolderEntry>(query.queryKey);
  // A `useFolder` that is not enabled leaves a query in the cache that nobody has asked for.
  if (!state?.data && !state?.error) void cdn.queryClient.prefetchQuery(query);
  return state?.data;
}
