import type { HTMLAttributes, MouseEvent, PointerEvent, SyntheticEvent } from 'react';
import { useEffect, useRef } from 'react';
import { targetAt } from '../actions/target';
import { type Point, useBrowser } from '../browser/use-browser';
import { useDragStart } from '../moving/use-row-drag';
import type { Cursor } from '../selection/use-cursor';
import type { Rows } from './use-rows';

const LONG_PRESS = 700;

/** How far a finger may wander during a long press, in pixels. */
const SLOP = 10;

interface Press extends Point {
  isTouch: boolean;
  timer?: ReturnType<typeof setTimeout>;
  wasLong?: boolean;
}

/** What the mouse and a finger do to rows, as handlers for the grid. */
export function useRowPointer(rows: Rows, cursor: Cursor): HTMLAttributes<HTMLElement> {
  const browser = useBrowser();
  const { selection, isPicking } = browser;
  const startDrag = useDragStart();
  const press = useRef<Press>({ x: 0, y: 0, isTouch: false });
  const endPress = () => clearTimeout(press.current.timer);
  useEffect(() => () => clearTimeout(press.current.timer), []);

  function rowOf(event: SyntheticEvent) {
    const element = (event.target as Element).closest<HTMLElement>('[data-index]');
    const index = Number(element?.dataset.index);
    const entry = rows.at(index);
    return entry && { index, entry };
  }

  function openMenu(event: SyntheticEvent, point: Point) {
    const row = rowOf(event);
    if (!row || isPicking) return;
    browser.focusGrid();
    cursor.moveTo(row.index, 'nothing');
    browser.setOverlay({ kind: 'menu', target: targetAt(browser, row.entry), point });
  }

  function onClick(event: MouseEvent) {
    const row = rowOf(event);
    if (!row || press.current.wasLong) return;
    const clicked = event.target as Element;
    const button = clicked.closest('button')?.getBoundingClientRect();
    if (button) return openMenu(event, { x: button.left, y: button.bottom });

    browser.focusGrid();
    const { index, entry } = row;
    const isOnCheckbox = selection.accepts(entry) && clicked.closest('.stw-cell-check') !== null;
    const isAdding = isOnCheckbox || event.ctrlKey || event.metaKey;
    if (event.shiftKey) cursor.moveTo(index, isAdding ? 'add-range' : 'range');
    else if (isAdding) cursor.moveTo(index, 'toggle');
    else if (event.detail > 1) {
      // The first click may have entered a folder, and put another row under the pointer.
      if (index === cursor.index) browser.openEntry(entry);
    } else if (entry.kind === 'folder') browser.openEntry(entry);
    else if (selection.accepts(entry)) cursor.moveTo(index, 'only');
  }

  function onPointerDown(event: PointerEvent) {
    endPress();
    const point = { x: event.clientX, y: event.clientY };
    press.current = { ...point, isTouch: event.pointerType === 'touch' };
    if (!press.current.isTouch) return;
    press.current.timer = setTimeout(() => {
      press.current.wasLong = true;
      openMenu(event, point);
    }, LONG_PRESS);
  }

  return {
    onClick,
    onPointerDown,
    onPointerUp: endPress,
    onPointerCancel: endPress,
    onPointerMove({ clientX, clientY }) {
      if (Math.hypot(clientX - press.current.x, clientY - press.current.y) > SLOP) endPress();
    },
    // Android answers a shorter press with its own menu or a drag, and iOS with neither.
    onContextMenu(event) {
      if (isPicking || !rowOf(event)) return;
      event.preventDefault();
      if (!press.current.isTouch) openMenu(event, { x: event.clientX, y: event.clientY });
    },
    onDragStart(event) {
      const row = rowOf(event);
      if (!row || press.current.isTouch) event.preventDefault();
      else startDrag(event, targetAt(browser, row.entry));
    },
  };
}
