import { joinPath, parentPath, splitPath } from '@stowage/api-client/rules';
import { useEffect, useState } from 'react';
import { useFileBrowser } from '../../context/store-context';
import { TreeView } from './tree-view';
import { type Expansion, useTreeItems } from './use-tree-items';

/** Holds which folders are expanded. The way to the open folder is, whenever that changes. */
export default function FolderTree() {
  const { folder, inTrash, navigate, setInTrash } = useFileBrowser(
    ({ folder, inTrash, navigate, setInTrash }) => ({ folder, inTrash, navigate, setInTrash }),
  );
  const [expansion, setExpansion] = useState(() => withWayTo(folder, new Map()));
  const items = useTreeItems(expansion);
  useEffect(() => setExpansion((before) => withWayTo(folder, before)), [folder]);

  function setPages(path: string, pages: number) {
    setExpansion((before) => new Map(before).set(path, pages));
  }
  const loadMore = (path: string) => setPages(path, (expansion.get(path) ?? 0) + 1);

  // The next step on the way to the open folder may lie beyond the pages that are loaded.
  const way = wayTo(folder);
  const nearest = items.findLast(({ path }) => way.includes(path))?.path;
  const isBeyond =
    nearest !== folder &&
    items.some(({ path, isLastLoaded }) => isLastLoaded && parentPath(path) === nearest);
  useEffect(() => {
    if (nearest && isBeyond) loadMore(nearest);
  });

  return (
    <TreeView
      items={items}
      current={inTrash ? undefined : folder}
      onOpen={(path) => {
        setInTrash(false);
        navigate(path);
      }}
      onExpand={(path, isExpanded) => setPages(path, Number(isExpanded))}
      onLoadMore={loadMore}
    />
  );
}

/** The paths from the top down to a folder, its own included. */
function wayTo(folder: string): string[] {
  const names = splitPath(folder);
  return ['/', ...names.map((_, depth) => joinPath(...names.slice(0, depth + 1)))];
}

function withWayTo(folder: string, expansion: Expansion): Expansion {
  const closed = wayTo(parentPath(folder)).filter((path) => !expansion.get(path));
  return closed.length > 0
    ? new Map([...expansion, ...closed.map((path) => [path, 1] as const)])
    : expansion;
}
