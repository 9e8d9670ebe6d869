import { parentPath } from '@stowage/api-client/rules';
import { useCdn } from '@stowage/react-core';
import type { HTMLAttributes, KeyboardEvent } from 'react';
import { targetAt } from '../actions/target';
import { useChange } from '../actions/use-change';
import { useTrash } from '../actions/use-trash';
import { useBrowser } from '../browser/use-browser';
import type { Cursor, Selecting } from '../selection/use-cursor';
import { isShortcut } from './shortcuts';
import { recallUndo } from './undoable';
import type { Rows } from './use-rows';
import { useTypeAhead } from './use-type-ahead';

/** What the keyboard does in the grid, as handlers for it. */
export function useGridKeys(rows: Rows, cursor: Cursor): HTMLAttributes<HTMLElement> {
  const browser = useBrowser();
  const { scope, selection, allowed, setOverlay } = browser;
  const { entry, index } = cursor;
  const cdn = useCdn();
  const trash = useTrash();
  const { undo } = useChange();
  const goTo = (row: number, selecting: Selecting) => rows.reveal(cursor.moveTo(row, selecting));
  const typeAhead = useTypeAhead(rows, index, (row) => goTo(row, 'only'));

  function destinationOf({ key, currentTarget }: KeyboardEvent): number | undefined {
    const onward = getComputedStyle(currentTarget).direction === 'rtl' ? -1 : 1;
    const steps: Record<string, number | undefined> = {
      ArrowDown: rows.columns,
      ArrowUp: -rows.columns,
      PageDown: rows.perScreen,
      PageUp: -rows.perScreen,
      ...(rows.columns > 1 && { ArrowRight: onward, ArrowLeft: -onward }),
    };
    if (key === 'Home') return 0;
    if (key === 'End') return rows.total - 1;
    const step = steps[key];
    return step && (index < 0 ? 0 : index + step);
  }

  function remove() {
    const target = selection.target ?? (entry && targetAt(browser, entry));
    if (!target || cursor.isFetching) return;
    if (scope.trash && allowed.purge) setOverlay({ kind: 'purge', target });
    if (!scope.trash && allowed.delete) void trash(target);
  }

  function openMenu() {
    if (!entry || browser.isPicking) return;
    rows.reveal(index);
    const row = browser.grid.current?.querySelector('[data-active] .stw-entry-label');
    const { left = 0, bottom = 0 } = row?.getBoundingClientRect() ?? {};
    setOverlay({ kind: 'menu', target: targetAt(browser, entry), point: { x: left, y: bottom } });
  }

  function actionOf(event: KeyboardEvent): (() => unknown) | false | undefined {
    const { key, shiftKey, altKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    const goUp = () => browser.navigate(parentPath(scope.path));
    if (altKey && key === 'ArrowUp') return goUp;

    const row = altKey ? undefined : destinationOf(event);
    if (row !== undefined) {
      return () => goTo(row, shiftKey ? 'range' : isCommand ? 'nothing' : 'only');
    }
    // AltGr, which types letters, arrives on Windows as Ctrl and Alt.
    if (isCommand && !altKey && key.length === 1 && key !== ' ') {
      if (isShortcut(event, 'a')) return selection.canSelectAll && selection.selectAll;
      const last = isShortcut(event, 'z') && !shiftKey && !browser.isPicking && recallUndo(cdn);
      return last && (() => undo(last));
    }
    if (key === ' ' && !typeAhead.isTyping()) {
      return () => goTo(index, shiftKey ? 'add-range' : 'toggle');
    }
    switch (key) {
      case 'Enter':
        return () => entry && browser.openEntry(entry);
      case 'F2':
        return entry && allowed.change && (() => setOverlay({ kind: 'rename', entry }));
      case 'Delete':
        return () => event.repeat || remove();
      case 'Backspace':
        return isCommand ? () => event.repeat || remove() : goUp;
      case 'Escape':
        if (browser.details) return () => browser.setDetails(undefined);
        return selection.count > 0 && selection.clear;
      case 'F10':
        return shiftKey && openMenu;
      case 'ContextMenu':
        return () => {};
      default:
        return key.length === 1 && altKey === isCommand && (() => typeAhead.type(key));
    }
  }

  return {
    // Captured, since a modal of the host's would otherwise hear an Escape before React does.
    onKeyDownCapture(event) {
      const action = event.target === event.currentTarget && actionOf(event);
      if (!action) return;
      event.preventDefault();
      if (event.key === 'Escape') event.stopPropagation();
      action();
    },
    // Windows opens its own menu when this key comes up, so ours can't take the focus before.
    onKeyUp(event) {
      if (event.key !== 'ContextMenu' || event.target !== event.currentTarget) return;
      event.preventDefault();
      openMenu();
    },
  };
}
