import type { FolderEntry } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import { useQueries } from '@tanstack/react-query';
import { type Subfolders, subfoldersQuery } from '../../queries/subfolders';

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

/** The items that show, from the top down. It loads the pages that `expansion` asks for. */
export function useTreeItems(expansion: Expansion): TreeItem[] {
  const cdn = useCdn();
  const items: TreeItem[] = [];
  const queries: ReturnType<typeof queryOf>[] = [];

  const queryOf = (path: string, page: number) => subfoldersQuery(cdn, path, page);
  const cached = (path: string, page: number) =>
    cdn.queryClient.getQueryState<Subfolders>(queryOf(path, page).queryKey);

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
