import { useFeature, useFormat } from '@stowage/react-core';
import { useEffect, useId } from 'react';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import { useCursor } from '../selection/use-cursor';
import { FileRow } from './file-row';
import { GridHeader } from './grid-header';
import { ListingNotice } from './listing-notice';
import { useGridKeys } from './use-grid-keys';
import { useRowPointer } from './use-row-pointer';
import { useRows } from './use-rows';

/**
 * The rows, as an ARIA grid. Rows come and go as it scrolls, so the focus and every handler stay
 * on the grid, which is there even while it is empty.
 */
export function Listing() {
  const messages = useStorageMessages();
  const format = useFormat();
  const id = useId();
  const { grid, view, scope, selection, overlay, firstPage, allowed, isPicking } = useBrowser();
  // A basic server lists no dates.
  const showDate = useFeature('list') !== false;
  const rows = useRows();
  const cursor = useCursor(rows);
  const keyHandlers = useGridKeys(rows, cursor);
  const pointerHandlers = useRowPointer(rows, cursor);

  // A formatter's first use is slow, so it is got over with while the first rows are on their way.
  useEffect(() => {
    const timer = setTimeout(() => [format.bytes(0), format.dateTime(new Date())]);
    return () => clearTimeout(timer);
  }, [format]);

  return (
    <div className="stw-listing">
      <div
        ref={grid}
        className="stw-grid"
        role="grid"
        tabIndex={0}
        aria-label={messages.title}
        aria-rowcount={rows.total + 1}
        aria-multiselectable={selection.isMultiple}
        aria-activedescendant={rows.drawn.includes(cursor.index) ? id + cursor.index : undefined}
        aria-busy={firstPage.isPending || cursor.isFetching}
        data-view={view}
        data-state={overlay?.kind === 'menu' ? 'menu' : undefined}
        {...keyHandlers}
        {...pointerHandlers}
      >
        <GridHeader total={rows.total} showDate={showDate} />
        <div className="stw-grid-rows" role="rowgroup" style={rows.style}>
          {rows.drawn.map((index) => {
            const entry = rows.at(index);
            return (
              <FileRow
                key={index}
                id={id + index}
                index={index}
                entry={entry}
                view={view}
                isActive={index === cursor.index}
                isSelected={entry && selection.accepts(entry) ? selection.has(entry) : undefined}
                isDraggable={allowed.change}
                hasMenu={!isPicking}
                showFolder={Boolean(scope.search)}
                showDate={showDate}
                hasUuids={Boolean(firstPage.data?.folder)}
                format={format}
                messages={messages}
              />
            );
          })}
        </div>
      </div>
      {(rows.error || rows.total === 0) && (
        <div className="stw-listing-notice">
          <ListingNotice error={rows.error} />
        </div>
      )}
    </div>
  );
}
