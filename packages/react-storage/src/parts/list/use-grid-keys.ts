import type { HTMLAttributes, KeyboardEvent } from 'react';
import type { Actions } from '../../actions/use-actions';
import { useStore } from '../../context/store-context';
import { NO_TARGET, type Target, targetOf } from '../../model/target';
import { type FileAction, isPlacedIn } from '../../tables/file-action';
import { isChord, keysOf } from '../../tables/keys';
import type { Cursor, Selecting } from './use-cursor';
import { type Menu, targetAt } from './use-menu';
import type { Rows } from './use-rows';
import { useTypeAhead } from './use-type-ahead';

export interface GridParts {
  rows: Rows;
  cursor: Cursor;
  menu: Menu;
  actions: Actions;
}

type Response = (() => unknown) | false | undefined;

/** What the keyboard does in the grid, as handlers for the list: it moves, or runs the action that has the key. */
export function useGridKeys({
  rows,
  cursor,
  menu,
  actions,
}: GridParts): HTMLAttributes<HTMLElement> {
  const { getState, grid } = useStore();
  const goTo = (row: number, selecting: Selecting) => rows.reveal(cursor.moveTo(row, selecting));
  const typeAhead = useTypeAhead(rows, (row) => goTo(row, 'only'));

  function destinationOf({ key, target }: KeyboardEvent): number | undefined {
    const index = cursor.getIndex();
    const onward = getComputedStyle(target as Element).direction === 'rtl' ? -1 : 1;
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

  /** An action with a button takes the selection, if there is one, and one for rows the cursor's. */
  function targetFor(action: FileAction): Target {
    const { selected, count, stacked } = getState();
    const entry = rows.at(cursor.getIndex());
    if (action.in?.length === 1 && isPlacedIn('background', action)) return NO_TARGET;
    const isForOneRow = !isPlacedIn('selection', action) && !isPlacedIn('toolbar', action);
    return entry && (isForOneRow || count === 0) ? targetOf(entry, stacked) : selected.target;
  }

  function actionOf(event: KeyboardEvent): Response {
    const action = actions.table.find((it) => keysOf(it).some((keys) => isChord(event, keys)));
    if (!action) return;
    const occasion = { ...targetFor(action), via: 'key' as const };
    if (!actions.applies(action, occasion)) return;
    // A held key must not go on to the next row, nor a quick one act on half of a range.
    const isHeldBack =
      event.repeat || (getState().cursor.isFetching && isPlacedIn('selection', action));
    return () => isHeldBack || actions.run(action, occasion);
  }

  function openMenu() {
    const index = cursor.getIndex();
    const entry = rows.at(index);
    if (entry) rows.reveal(index);
    const anchor = grid.current?.querySelector(entry ? '[data-active] .stw-cell' : '.stw-cell');
    const { left = 0, bottom = 0 } = anchor?.getBoundingClientRect() ?? {};
    const target = entry ? targetAt(getState(), entry) : NO_TARGET;
    menu.open({ place: entry ? 'menu' : 'background', target, x: left, y: bottom });
  }

  function responseTo(event: KeyboardEvent): Response {
    const { key, shiftKey, altKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    // AltGr, which types letters, arrives on Windows as Ctrl and Alt.
    const isText = key.length === 1 && altKey === isCommand;
    const type = () => typeAhead.type(key, cursor.getIndex());
    if (isText && typeAhead.isTyping()) return type;

    const run = actionOf(event);
    if (run) return run;
    const row = altKey ? undefined : destinationOf(event);
    if (row !== undefined)
      return () => goTo(row, shiftKey ? 'range' : isCommand ? 'nothing' : 'only');

    const { details, count, showDetails, clearSelection } = getState();
    switch (key) {
      case ' ':
        return () => goTo(cursor.getIndex(), shiftKey ? 'add-range' : 'toggle');
      case 'Escape':
        return details ? () => showDetails(undefined) : count > 0 && clearSelection;
      case 'F10':
        return shiftKey && openMenu;
      case 'ContextMenu':
        return () => {};
      default:
        return isText && type;
    }
  }

  return {
    // Captured, since a modal of the host's would otherwise hear an Escape before React does.
    onKeyDownCapture(event) {
      const respond = event.target === grid.current && responseTo(event);
      if (!respond) return;
      if (isChord(event, 'Mod+V')) return unlessFilesArePasted(respond);
      event.preventDefault();
      if (event.key === 'Escape') event.stopPropagation();
      respond();
    },
    // Windows opens its own menu when this key comes up, so ours can't take the focus before.
    onKeyUp(event) {
      if (event.key !== 'ContextMenu' || event.target !== grid.current) return;
      event.preventDefault();
      openMenu();
    },
  };
}

/** Lets the browser paste first, since only that tells whether there are files to upload instead. */
function unlessFilesArePasted(respond: () => unknown): void {
  let hasFiles = false;
  function onPaste({ clipboardData }: ClipboardEvent) {
    hasFiles = Boolean(clipboardData?.files.length);
  }
  document.addEventListener('paste', onPaste, true);
  setTimeout(() => {
    document.removeEventListener('paste', onPaste, true);
    if (!hasFiles) respond();
  });
}
