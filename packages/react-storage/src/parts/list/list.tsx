import { lazyPart, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useId } from 'react';
import { useActions } from '../../actions/use-actions';
import { useBrowser, useStore } from '../../context/store-context';
import { useCan } from '../../context/use-can';
import { useStorageMessages } from '../../messages/storage-messages';
import { isEnabled, isPlacedIn } from '../../tables/file-action';
import { isReadOnly, ReadOnlyNote } from '../../ui/lazy-restrictions';
import { useLayoutEffect } from '../../ui/use-layout-effect';
import { SelectionBar } from '../selection-bar';
import { FileRow } from './file-row';
import { GridHeader } from './grid-header';
import { FilterBar, ReviewNote } from './lazy-bars';
import { ListingNotice } from './listing-notice';
import { useCursor } from './use-cursor';
import { useGridKeys } from './use-grid-keys';
import { useMenu } from './use-menu';
import { useRowPointer } from './use-row-pointer';
import { useRows } from './use-rows';
import { useShownColumns } from './use-shown-columns';

const KeepPlace = /* @__PURE__ */ lazyPart(() => import('./keep-place'), { failed: () => null });

export interface ListProps extends WidgetProps {
  /** With false, no `SelectionBar` floats over the end of the list. */
  selectionBar?: boolean;
}

/**
 * The rows or tiles, as an ARIA grid. Rows come and go as it scrolls, so the focus and every handler
 * stay on the grid, which is there even while it is empty.
 */
export function List({ selectionBar = true, className, style }: ListProps) {
  const messages = useStorageMessages();
  const id = useId();
  const { grid } = useStore();
  const actions = useActions();
  const rows = useRows();
  const cursor = useCursor(rows);
  const menu = useMenu(actions);
  const keyHandlers = useGridKeys({ rows, cursor, menu, actions });
  const pointerHandlers = useRowPointer({ rows, cursor, menu, actions });
  const { view, isMultiple, isSelecting, hasMenuActions } = useBrowser(
    ({ view, cursor, options }) => ({
      view,
      isMultiple: options.multiple ?? true,
      isSelecting: cursor.isFetching,
      hasMenuActions: options.menuActions !== undefined,
    }),
  );
  const can = useCan();
  const isReadOnlyHere = useBrowser(({ canInside, inTrash }) => !inTrash && isReadOnly(canInside));
  const isFiltering = useBrowser((state) => state.isFiltering);
  const has = (id: string) => actions.table.some((action) => action.id === id);
  const columns = useShownColumns(view, rows.width);
  const hasMenu = hasMenuActions || actions.table.some((action) => isPlacedIn('menu', action));

  return (
    <div className={cx('stw-part stw-listing', className)} style={style} {...pointerHandlers}>
      {isFiltering && has('filter') && <FilterBar />}
      <div
        ref={grid}
        className="stw-grid"
        role="grid"
        tabIndex={0}
        aria-label={messages.title}
        aria-rowcount={rows.total + 1}
        aria-multiselectable={isMultiple}
        aria-busy={rows.isPending || isSelecting}
        data-view={view}
        data-state={menu.element ? 'menu' : undefined}
        {...keyHandlers}
      >
        <GridHeader
          total={rows.total}
          columns={columns.ofHeader}
          view={view}
          hasMenu={hasMenu}
          actions={actions}
        />
        <div className="stw-grid-rows" role="rowgroup" style={rows.style}>
          {rows.drawn.map((index) => {
            const entry = rows.at(index);
            return (
              <FileRow
                key={index}
                id={id + index}
                index={index}
                entry={entry}
                columns={columns.ofRows}
                view={view}
                isDraggable={!!entry && isEnabled(actions.actionFor('move', entry))}
                hasMenu={hasMenu}
                hasUuids={rows.hasUuids}
                messages={messages}
              />
            );
          })}
        </div>
      </div>
      <KeepPlace rows={rows} />
      <CursorMark rowId={(index) => id + index} total={rows.total} />
      {(rows.error || rows.total === 0) && (
        <div className="stw-listing-notice">
          <ListingNotice rows={rows} actions={actions} />
        </div>
      )}
      {isReadOnlyHere && can('files:write') && <ReadOnlyNote />}
      {can('files:review') && has('approve') && <ReviewNote first={rows.at(0)} />}
      {selectionBar && <SelectionBar />}
      {menu.element}
    </div>
  );
}

/** Marks the row that the keyboard is on, in the DOM, so that moving on redraws no row and no list. */
function CursorMark({ rowId, total }: { rowId(index: number): string; total: number }) {
  const { grid } = useStore();
  const id = rowId(
    Math.min(
      useBrowser(({ cursor }) => cursor.index),
      total - 1,
    ),
  );
  useLayoutEffect(() => {
    const element = grid.current;
    const row = element?.querySelector(`[id="${id}"]`);
    if (!row) return;
    row.setAttribute('data-active', '');
    element?.setAttribute('aria-activedescendant', id);
    return () => {
      row.removeAttribute('data-active');
      element?.removeAttribute('aria-activedescendant');
    };
  });
  return null;
}
