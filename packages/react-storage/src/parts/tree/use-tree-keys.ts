import { parentPath, searchKey } from '@stowage/api-client/rules';
import { type KeyboardEvent, useRef } from 'react';
import { nameOf } from '../../model/names';
import type { TreeItem } from './use-tree-items';

/** After a pause this long, a letter starts a new name. */
const TYPING_PAUSE = 1000;

interface TreeControls {
  items: readonly TreeItem[];
  /** The index of the item that the keyboard is on. */
  active: number;
  goTo(item: TreeItem | undefined): void;
  onOpen(path: string): void;
  onExpand(path: string, isExpanded: boolean): void;
}

/** The keys of ARIA's tree pattern. */
export function useTreeKeys({ items, active, goTo, onOpen, onExpand }: TreeControls) {
  const typed = useRef({ text: '', at: 0 });

  function type(letter: string) {
    const text = (Date.now() - typed.current.at < TYPING_PAUSE ? typed.current.text : '') + letter;
    typed.current = { text, at: Date.now() };
    // One letter, however often it is pressed, steps through the names that start with it.
    const isStepping = new Set(text).size === 1;
    const prefix = searchKey(isStepping ? letter : text);
    const start = isStepping ? active + 1 : active;
    const onward = [...items.slice(start), ...items.slice(0, start)];
    goTo(onward.find(({ folder }) => folder && searchKey(nameOf(folder)).startsWith(prefix)));
  }

  return (event: KeyboardEvent) => {
    const item = items[active];
    if (!item || event.ctrlKey || event.metaKey || event.altKey) return;
    const { path, level, isExpanded } = item;
    const next = items[active + 1];
    const isRtl = getComputedStyle(event.currentTarget).direction === 'rtl';

    const responses: Record<string, () => void> = {
      ArrowDown: () => goTo(next),
      ArrowUp: () => goTo(items[active - 1]),
      Home: () => goTo(items[0]),
      End: () => goTo(items.at(-1)),
      Enter: () => onOpen(path),
      ' ': () => onOpen(path),
      [isRtl ? 'ArrowLeft' : 'ArrowRight']() {
        if (isExpanded === false) onExpand(path, true);
        else if (next && next.level > level) goTo(next);
      },
      [isRtl ? 'ArrowRight' : 'ArrowLeft']() {
        if (isExpanded) onExpand(path, false);
        else goTo(items.find((other) => other.path === parentPath(path)));
      },
    };
    const respond = responses[event.key] ?? (event.key.length === 1 && (() => type(event.key)));
    if (!respond) return;
    event.preventDefault();
    respond();
  };
}
