import { lazyPart, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useId, useState } from 'react';
import { useActions } from '../../actions/use-actions';
import { useBrowser, useStore } from '../../context/store-context';
import { useStorageMessages } from '../../messages/storage-messages';
import { isEnabled, isPlacedIn } from '../../tables/file-action';
import type { Handlers } from '../../ui/use-lend-handlers';
import { ListInteraction } from '../lazy-interaction';
import { SelectionBar } from '../selection-bar';
import { FileRow } from './file-row';
import { GridHeader } from './grid-header';
import { ListingNotice } from './listing-notice';
import { useRows } from './use-rows';
import { useShownColumns } from './use-shown-columns';

const FilterBar = /* @__PURE__ */ lazyPart(() => import('./filter-bar'));

export interface ListProps extends WidgetProps {
  /** With false, no `SelectionBar` floats over the end of the list. */
  selectionBar?: boolean;
}

/** The rows or tiles, as an ARIA grid. */
export function List({ selectionBar = true, className, style }: ListProps) {
  const isStarting = useBrowser((state) => state.isStarting);
  const box = { className: cx('stw-part stw-listing', className), style };
  return isStarting ? <div {...box} /> : <Grid box={box} selectionBar={selectionBar} />;
}

/**
 * Rows come and go as it scrolls, so they have no handlers, and the focus stays on the grid, which is
 * there even while it is empty.
 */
function Grid({ box, selectionBar }: { box: WidgetProps; selectionBar: boolean }) {
  const messages = useStorageMessages();
  const id = useId();
  const { grid, inbox } = useStore();
  const actions = useActions();
  const rows = useRows();
  const [handlers, setHandlers] = useState<Handlers>({
    onClick: (event) => inbox.send('onClick', event),
    onKeyDownCapture: (event) => inbox.send('onKeyDownCapture', event),
    onContextMenu(event) {
      event.preventDefault();
      inbox.send('onContextMenu', event);
    },
  });
  const { view, isMultiple, isSelecting, hasMenuActions } = useBrowser(
    ({ view, cursor, options }) => ({
      view,
      isMultiple: options.multiple ?? true,
      isSelecting: cursor.isFetching,
      hasMenuActions: options.menuActions !== undefined,
    }),
  );
  const isFiltering = useBrowser((state) => state.isFiltering);
  const columns = useShownColumns(view, rows.width);
  const hasMenu = hasMenuActions || actions.table.some((action) => isPlacedIn('menu', action));

  return (
    <div {...box} {...handlers}>
      {isFiltering && actions.table.some(({ id }) => id === 'filter') && <FilterBar />}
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
      {(rows.error || rows.total === 0) && (
        <div className="stw-listing-notice">
          <ListingNotice rows={rows} actions={actions} />
        </div>
      )}
      <ListInteraction
        rows={rows}
        actions={actions}
        rowId={(index) => id + index}
        onHandlers={setHandlers}
      />
      {selectionBar && <SelectionBar />}
    </div>
  );
}
