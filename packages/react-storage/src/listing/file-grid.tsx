import type { Entry, EntryPage } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef } from 'react';
import { useStorageMessages } from '../messages';
import { FileRow, type Point } from './file-row';
import { type FilesQuery, useEntries } from './queries';

const ROW_HEIGHT = 44;
const HEADER_HEIGHT = 36;

interface FileGridProps {
  query: FilesQuery;
  firstPage: EntryPage;
  onNavigate(path: string): void;
  onMenu(entry: Entry, point: Point): void;
}

/** Draws, and fetches, only the rows near the viewport, however many the listing has. */
export function FileGrid({ query, firstPage, onNavigate, onMenu }: FileGridProps) {
  const messages = useStorageMessages();
  const format = useFormat();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: firstPage.total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: HEADER_HEIGHT,
    overscan: 10,
  });
  const rows = virtualizer.getVirtualItems();
  const entryAt = useEntries(query, firstPage, rows[0]?.index ?? 0, rows.at(-1)?.index ?? 0);

  return (
    <div
      ref={scroller}
      className="stw-grid"
      role="grid"
      aria-label={messages.title}
      aria-rowcount={firstPage.total + 1}
    >
      <div
        className="stw-row stw-grid-header"
        role="row"
        aria-rowindex={1}
        style={{ height: HEADER_HEIGHT }}
      >
        {(['name', 'uuid', 'version', 'size'] as const).map((column) => (
          <div key={column} className={`stw-cell-${column}`} role="columnheader">
            {messages[column]}
          </div>
        ))}
        <div className="stw-cell-actions" role="columnheader">
          <span className="stw-unseen">{messages.actions}</span>
        </div>
      </div>
      <div className="stw-grid-rows" role="rowgroup" style={{ height: virtualizer.getTotalSize() }}>
        {rows.map(({ index, start }) => (
          <FileRow
            key={index}
            index={index}
            entry={entryAt(index)}
            style={{ top: start - HEADER_HEIGHT, height: ROW_HEIGHT }}
            showFolder={Boolean(query.search)}
            format={format}
            onNavigate={onNavigate}
            onMenu={onMenu}
          />
        ))}
      </div>
    </div>
  );
}
