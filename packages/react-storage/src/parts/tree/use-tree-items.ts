import type { CallOptions, CdnClient, FolderEntry, Result } from '@stowage/api-client';
import { cdnQuery, useCdn } from '@stowage/react-core';
import { useQueries } from '@tanstack/react-query';
import { REFETCH_INTERVAL } from '../../queries/listings';

/** A listing has its folders first, so a small first page holds few files that are of no use here. */
const FIRST_PAGE = 100;
const LATER_PAGES = 1000;

/** The open folders' paths, each with how many pages of its subfolders are wanted. */
export type Expansion = ReadonlyMap<string, number>;

export interface TreeItem {
  path: string;
  /** Undefined for the top. */
  folder?: FolderEntry;
  level: number;
  /** Its place among its siblings, from 1, and their number, which is -1 while more may come. */
  position: number;
  siblings: number;
  /** Undefined once it is known to have no subfolders. */
  isExpanded: boolean | undefined;
  state: 'loading' | 'failed' | undefined;
  /** Set on the last of those loaded, while its parent may have more. */
  isLastLoaded: boolean;
}

interface Subfolders {
  folders: FolderEntry[];
  hasMore: boolean;
}

/** The items that show, from the top down. It loads the pages that `expansion` asks for. */
export function useTreeItems(expansion: Expansion): TreeItem[] {
  const cdn = useCdn();
  const items: TreeItem[] = [];
  const queries: ReturnType<typeof queryOf>[] = [];

  function queryOf(path: string, page: number) {
    const query = cdnQuery(cdn, keyOf(path, page), (client, options) =>
      listSubfolders(client, path, page, options),
    );
    return { ...query, refetchInterval: REFETCH_INTERVAL };
  }

  const cached = (path: string, page: number) =>
    cdn.queryClient.getQueryState<Subfolders>([cdn.scope, ...keyOf(path, page)]);

  function childrenOf(path: string, pages: number) {
    const children: Subfolders = { folders: [], hasMore: true };
    for (let page = 0; page < pages && children.hasMore; page++) {
      queries.push(queryOf(path, page));
      const { data, error } = cached(path, page) ?? {};
      if (!data) return { ...children, state: error ? ('failed' as const) : ('loading' as const) };
      children.folders.push(...data.folders);
      children.hasMore = data.hasMore;
    }
    return { ...children, state: undefined };
  }

  /** Asks for the open folders below one that is still loading, so that no level waits for another. */
  function askBelow(path: string) {
    const prefix = path === '/' ? path : `${path}/`;
    for (const [other, pages] of expansion) {
      if (pages && other !== path && other.startsWith(prefix)) queries.push(queryOf(other, 0));
    }
  }

  function add(item: Omit<TreeItem, 'isExpanded' | 'state'>) {
    const { path, level } = item;
    const pages = expansion.get(path);
    // One that only takes uploads has nothing to show.
    if (item.folder?.can.length === 0)
      return void items.push({ ...item, isExpanded: undefined, state: undefined });
    if (!pages) return void items.push({ ...item, isExpanded: false, state: undefined });

    const { folders, hasMore, state } = childrenOf(path, pages);
    items.push({ ...item, state, isExpanded: folders.length > 0 || hasMore || undefined });
    if (state === 'loading' && folders.length === 0) askBelow(path);
    // Pages that were fetched at different moments may overlap.
    const distinct = [...new Map(folders.map((folder) => [folder.path, folder])).values()];
    for (const [index, folder] of distinct.entries()) {
      const [position, siblings] = [index + 1, hasMore ? -1 : distinct.length];
      const isLastLoaded = hasMore && !state && position === distinct.length;
      add({ path: folder.path, folder, level: level + 1, position, siblings, isLastLoaded });
    }
  }

  add({ path: '/', level: 1, position: 1, siblings: 1, isLastLoaded: false });
  // Which pages are needed follows from those in the cache, so each that arrives brings a render.
  useQueries(
    {
      queries: queries.map((query) => ({
        ...query,
        notifyOnChangeProps: ['data' as const, 'error' as const],
      })),
    },
    cdn.queryClient,
  );
  return items;
}

function keyOf(path: string, page: number) {
  return ['files', 'subfolders', path, page];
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
  // It has been moved or deleted, and goes from the tree when its parent is listed again.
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
