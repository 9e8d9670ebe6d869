import { type Entry, joinPath, splitPath } from '@stowage/api-client';
import type { Cdn } from '@stowage/react-core';

/** A cached reply is one entry or several, or has them under these names. */
type Reply = Record<'folder' | 'entries' | 'folders', unknown> | undefined;

/**
 * What each step of a path is called, by the freshest entries in the cache that lie along it. The
 * row or the crumb that leads to a folder is among those, so its name never shows for a moment.
 */
export function namesAlong({ queryClient, scope }: Cdn, path: string): string[] {
  const known = queryClient
    .getQueryCache()
    .findAll({ queryKey: [scope, 'files'] })
    .sort((a, b) => b.state.dataUpdatedAt - a.state.dataUpdatedAt)
    .flatMap(({ state }) => {
      const reply = state.data as Reply;
      return [reply, reply?.folder, reply?.entries, reply?.folders].flat();
    }) as (Partial<Entry> | undefined)[];
  return splitPath(path).map((name, depth, names) => {
    const prefix = `${joinPath(...names.slice(0, depth + 1))}/`;
    return known.find((entry) => `${entry?.path}/`.startsWith(prefix))?.pathLabels?.[depth] ?? name;
  });
}

/** The same as one text, to be read and not to be sent. */
export function labelledPath(cdn: Cdn, path: string): string {
  return `/${namesAlong(cdn, path).join('/')}`;
}
