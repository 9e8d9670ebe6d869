import { parentPath } from '@stowage/api-client/rules';
import { Spinner, useFeature } from '@stowage/react-core';
import { ChevronRight, House, TriangleAlert } from 'lucide-react';
import { type MouseEvent, useEffect, useId, useRef, useState } from 'react';
import { useLazyMessages } from '../../messages/lazy-messages';
import { nameOf } from '../../model/names';
import { EntryIcon } from '../../ui/entry-icon';
import { useViewport } from '../../ui/use-viewport';
import type { TreeItem } from './use-tree-items';
import { useTreeKeys } from './use-tree-keys';

const ITEM_HEIGHT = 32;
const OVERSCAN = 10;

/** How long a drag is held over a folder before it expands. */
const SPRING_DELAY = 700;

interface TreeViewProps {
  items: readonly TreeItem[];
  /** The path of the folder that the browser shows. */
  current: string | undefined;
  onOpen(path: string): void;
  onExpand(path: string, isExpanded: boolean): void;
  onLoadMore(parent: string): void;
}

/** An ARIA tree that draws only the items near its viewport, so the focus stays on the tree itself. */
export function TreeView({ items, current, onOpen, onExpand, onLoadMore }: TreeViewProps) {
  const messages = useLazyMessages();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { top, height } = useViewport(scroller, ITEM_HEIGHT);
  const hasUuids = useFeature('parent');
  const [activePath, setActivePath] = useState(current);
  useEffect(() => setActivePath(current), [current]);

  const active = Math.max(
    0,
    items.findIndex(({ path }) => path === activePath),
  );
  const first = Math.max(0, Math.min(top / ITEM_HEIGHT, items.length) - OVERSCAN);
  const drawn = items.slice(first, Math.ceil((top + height) / ITEM_HEIGHT) + OVERSCAN);
  const lastLoaded = drawn.find(({ isLastLoaded }) => isLastLoaded);
  useEffect(() => lastLoaded && onLoadMore(parentPath(lastLoaded.path)), [lastLoaded, onLoadMore]);

  const shownPath = items[active]?.path === activePath && activePath;
  // biome-ignore lint/correctness/useExhaustiveDependencies: items that arrive above it don't scroll.
  useEffect(() => {
    const element = scroller.current;
    if (!element || !shownPath) return;
    const lowest = (active + 1.5) * ITEM_HEIGHT - element.clientHeight;
    element.scrollTop = Math.min(active * ITEM_HEIGHT, Math.max(element.scrollTop, lowest));
  }, [shownPath]);

  const goTo = (item: TreeItem | undefined) => item && setActivePath(item.path);
  const onKeyDown = useTreeKeys({ items, active, goTo, onOpen, onExpand });
  const spring = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  function onClick({ target }: MouseEvent, { path, isExpanded }: TreeItem) {
    setActivePath(path);
    const isOnTwisty = isExpanded !== undefined && (target as Element).closest('.stw-tree-twisty');
    if (isOnTwisty) return onExpand(path, !isExpanded);
    if (isExpanded === false) onExpand(path, true);
    onOpen(path);
  }

  function expandIfHeld(element: Element, { path, isExpanded }: TreeItem) {
    clearTimeout(spring.current);
    spring.current = setTimeout(() => {
      if (isExpanded === false && element.hasAttribute('data-receiving')) onExpand(path, true);
    }, SPRING_DELAY);
  }

  return (
    <div
      ref={scroller}
      className="stw-tree"
      role="tree"
      tabIndex={0}
      aria-label={messages.folders}
      aria-activedescendant={drawn[active - first] && id + active}
      onKeyDown={onKeyDown}
    >
      <div
        role="none"
        style={{ height: items.length * ITEM_HEIGHT, paddingTop: first * ITEM_HEIGHT }}
      >
        {drawn.map((item, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the tree has the focus, and takes the keys.
          <div
            key={item.path}
            id={id + (first + index)}
            className="stw-tree-item"
            style={{ height: ITEM_HEIGHT, paddingInlineStart: (item.level - 1) * 12 }}
            role="treeitem"
            aria-level={item.level}
            aria-posinset={item.position}
            aria-setsize={item.siblings}
            aria-expanded={item.isExpanded}
            aria-selected={item.path === current}
            aria-busy={item.state === 'loading' || undefined}
            data-active={first + index === active || undefined}
            data-drop-folder={item.path}
            data-drop-uuid={hasUuids ? item.folder?.uuid : undefined}
            data-drop-can={item.folder?.canInside}
            onClick={(event) => onClick(event, item)}
            onDragEnter={({ currentTarget }) => expandIfHeld(currentTarget, item)}
          >
            <span className="stw-tree-twisty">
              {item.state === 'loading' ? (
                <Spinner />
              ) : (
                item.isExpanded !== undefined && <ChevronRight />
              )}
            </span>
            {item.folder ? <EntryIcon entry={item.folder} /> : <House />}
            <span className="stw-truncate" title={item.folder && nameOf(item.folder)}>
              {item.folder ? nameOf(item.folder) : messages.home}
            </span>
            {item.state === 'failed' && (
              <TriangleAlert
                className="stw-draw-failure"
                role="img"
                aria-label={messages.foldersFailed}
              />
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
