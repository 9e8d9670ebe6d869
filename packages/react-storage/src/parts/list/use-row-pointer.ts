import type { DragEvent, HTMLAttributes, MouseEvent, PointerEvent, SyntheticEvent } from 'react';
import { useEffect, useRef } from 'react';
import { useStore } from '../../context/store-context';
import { useInteractionMessages } from '../../messages/interaction-messages';
import { NO_TARGET, onlyNameOf, targetOf } from '../../model/target';
import type { GridParts } from './use-grid-keys';
import { targetAt } from './use-menu';

/** What a host's cell may hold that takes clicks itself. */
const CONTROLS = '.stw-cell :is(a, button, input, select, textarea, label, summary, [tabindex])';

interface Point {
  x: number;
  y: number;
}

const LONG_PRESS = 700;

/** How far a finger may wander during a long press, in pixels. */
const SLOP = 10;

interface Press extends Point {
  isTouch: boolean;
  timer?: ReturnType<typeof setTimeout>;
  wasLong?: boolean;
}

/** What the mouse and a finger do to rows, as handlers for the list. */
export function useRowPointer({
  rows,
  cursor,
  menu,
  actions,
}: GridParts): HTMLAttributes<HTMLElement> {
  const messages = useInteractionMessages();
  const { getState, grid, focusGrid, drag } = useStore();
  const press = useRef<Press>({ x: 0, y: 0, isTouch: false });
  const endPress = () => clearTimeout(press.current.timer);
  useEffect(() => () => clearTimeout(press.current.timer), []);

  function rowOf({ target }: SyntheticEvent) {
    const element = (target as Element).closest<HTMLElement>('.stw-grid-rows > [data-index]');
    const index = Number(element?.dataset.index);
    const entry = rows.at(index);
    return entry && { index, entry };
  }

  /** Says whether it opened one. */
  function openMenu(event: SyntheticEvent, point: Point): boolean {
    const row = rowOf(event);
    // React's events also come from a portal that a cell has opened.
    if (!grid.current?.parentElement?.contains(event.target as Node)) return false;
    focusGrid();
    if (!row) return menu.open({ place: 'background', target: NO_TARGET, ...point });
    cursor.moveTo(row.index, 'nothing');
    return menu.open({ place: 'menu', target: targetAt(getState(), row.entry), ...point });
  }

  function onClick(event: MouseEvent) {
    const row = rowOf(event);
    const clicked = event.target as Element;
    if (!row || press.current.wasLong || clicked.closest(CONTROLS)) return;
    const button = clicked.closest('button')?.getBoundingClientRect();
    if (button) return void openMenu(event, { x: button.left, y: button.bottom });

    focusGrid();
    const { index, entry } = row;
    const { options, stacked } = getState();
    const isSelectable = options.isSelectable?.(entry) ?? true;
    const isOnCheckbox = isSelectable && clicked.closest('.stw-cell-check') !== null;
    const open = actions.find('open', { ...targetOf(entry, stacked), via: 'pointer' });
    const isAdding = isOnCheckbox || event.ctrlKey || event.metaKey;
    if (event.shiftKey) cursor.moveTo(index, isAdding ? 'add-range' : 'range');
    else if (isAdding) cursor.moveTo(index, 'toggle');
    else if (event.detail > 1) {
      // The first click may have entered a folder, and put another row under the pointer.
      if (index === cursor.getIndex()) open?.run();
    } else if ((entry.kind === 'folder' || options.openOnClick) && open) open.run();
    else if (isSelectable) cursor.moveTo(index, 'only');
  }

  /** Starts a drag of some rows, with a label that says what is dragged. */
  function onDragStart(event: DragEvent) {
    const row = rowOf(event);
    const target = row && targetAt(getState(), row.entry);
    const isMovable = target && actions.find('move', { ...target, via: 'pointer' });
    if (!isMovable || press.current.isTouch) return event.preventDefault();

    const { dataTransfer, currentTarget } = event;
    drag.current = { target, type: `application/x-stowage-${Math.random()}` };
    dataTransfer.setData(drag.current.type, 'rows');
    dataTransfer.effectAllowed = 'move';
    const label = Object.assign(document.createElement('span'), {
      className: 'stw-drag-label stw-truncate',
      textContent: onlyNameOf(target) ?? messages.items(target.count),
    });
    currentTarget.closest('.stw-root')?.append(label);
    dataTransfer.setDragImage(label, 0, 0);
    setTimeout(() => label.remove());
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
      const point = { x: event.clientX, y: event.clientY };
      if (press.current.isTouch || openMenu(event, point)) event.preventDefault();
    },
    onDragStart,
  };
}
