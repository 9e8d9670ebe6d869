// Which changes a `path` filter selects, in the feed, in activity and for a webhook.

/** Done to a folder, these are done to all that is in it. */
export const INHERITED_ACTIONS: readonly string[] = [
  'moved',
  'trashed',
  'restored',
  'purged',
  'access_changed',
];

export function isAtOrBelow(folder: string, path: string): boolean {
  return `${path}/`.startsWith(folder.replace(/\/?$/, '/'));
}

/** @param ends Where the change was made, and where a move began. */
export function concernsPath(
  path: string,
  { kind, action }: { kind: string; action: string },
  ends: readonly (string | null)[],
): boolean {
  const isInherited = kind === 'folder' && INHERITED_ACTIONS.includes(action);
  return ends.some(
    (end) => end !== null && (isAtOrBelow(path, end) || (isInherited && isAtOrBelow(end, path))),
  );
}
