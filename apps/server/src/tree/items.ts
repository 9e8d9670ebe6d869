import type { Place, Version } from './places';

/** A folder, or one version of a file: what a uuid names, and what an entry describes. */
export interface Item extends Place {
  version?: Version;
}

export interface FileItem extends Place {
  version: Version;
}

/** Which side of the trash to look on. */
export type Side = 'live' | 'trash';

export function uuidOf({ node, version }: Item): string {
  return (version ?? node).id;
}

export function isOn(side: Side, { node, version }: Item): boolean {
  if (side === 'live') return (version ?? node).batch === 0;
  return version ? version.batch > 0 : node.trashCount > 0;
}

export function isFile(item: Item): item is FileItem {
  return item.version !== undefined;
}

export function isFolder(item: Item): boolean {
  return item.node.kind === 'folder';
}
