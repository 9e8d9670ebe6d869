import type {
  CallOptions,
  CdnClient,
  CdnRequestError,
  FolderEntry,
  Result,
} from '@stowage/api-client';
import { type Cdn, cdnQuery } from '@stowage/react-core';
import type { UseQueryOptions } from '@tanstack/react-query';
import { REFETCH_INTERVAL } from './listings';

/** A listing has its folders first, so a small first page holds few files that are of no use here. */
const FIRST_PAGE = 100;
const LATER_PAGES = 1000;

export interface Subfolders {
  folders: FolderEntry[];
  hasMore: boolean;
}

/** One page of the folders that lie directly in a folder. */
export function subfoldersQuery(
  cdn: Cdn,
  path: string,
  page: number,
): UseQueryOptions<Subfolders, CdnRequestError> {
  const query = cdnQuery(cdn, ['files', 'subfolders', path, page], (client, options) =>
    listSubfolders(client, path, page, options),
  );
  return { ...query, refetchInterval: REFETCH_INTERVAL };
}

async function listSubfolders(
  { files }: CdnClient,
  path: string,
  page: number,
  options: CallOptions,
): Promise<Result<Subfolders>> {
  const range =
    page === 0
      ? { limit: FIRST_PAGE }
      : { limit: LATER_PAGES, offset: FIRST_PAGE + (page - 1) * LATER_PAGES };
  const result = await files.list({ path, ...range }, options);
  // It has been moved or deleted, and goes when its parent is listed again.
  if (result.status === 404)
    return { ok: true, status: 200, data: { folders: [], hasMore: false } };
  if (!result.ok) return result;
  const { entries, nextCursor } = result.data;
  const folders = entries.filter((entry) => entry.kind === 'folder');
  return {
    ...result,
    data: { folders, hasMore: nextCursor !== null && folders.length === entries.length },
  };
}
