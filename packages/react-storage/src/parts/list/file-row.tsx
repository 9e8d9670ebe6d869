import type { Entry } from '@stowage/api-client';
import { Button, Checkbox, Skeleton } from '@stowage/react-core';
import { Ellipsis } from 'lucide-react';
import { memo } from 'react';
import { useBrowser } from '../../context/store-context';
import type { EagerMessages } from '../../messages/storage-messages';
import type { FileView } from '../../model/listing';
import { nameOf } from '../../model/names';
import type { FileColumn } from '../../tables/file-column';
import { Guarded } from '../../ui/guarded';
import { cellPropsOf } from './use-shown-columns';

interface FileRowProps {
  id: string;
  index: number;
  /** Undefined while its page is on the way. */
  entry: Entry | undefined;
  columns: readonly FileColumn[];
  view: FileView;
  isDraggable: boolean;
  hasMenu: boolean;
  /** Whether the server can write into a folder by its uuid. */
  hasUuids: boolean;
  messages: EagerMessages;
}

/** One entry, as a line or a tile. It has no handlers, so scrolling redraws only the new rows. */
export const FileRow = memo(function FileRow(props: FileRowProps) {
  const { id, index, entry, view, messages } = props;
  // Undefined for a row that can't be selected.
  const isSelected = useBrowser(({ selected, options }) =>
    entry && (options.isSelectable?.(entry) ?? true) ? selected.has(entry) : undefined,
  );
  const isCut = useBrowser(
    ({ clipboard }) =>
      !!entry &&
      clipboard?.action === 'move' &&
      clipboard.entries.some(({ uuid }) => uuid === entry.uuid),
  );
  const row = {
    id,
    className: view === 'list' ? 'stw-row' : 'stw-tile',
    'aria-rowindex': index + 2,
    'data-index': index,
  };

  if (!entry) {
    return (
      <div role="row" {...row} aria-busy>
        <div className="stw-cell" role="gridcell" data-fill>
          <Skeleton width="30%" />
        </div>
      </div>
    );
  }

  const isFolder = entry.kind === 'folder';
  return (
    <div
      role="row"
      {...row}
      aria-selected={isSelected}
      aria-disabled={(!isFolder && isSelected === undefined) || undefined}
      data-kind={entry.kind}
      data-cut={isCut || undefined}
      data-drop-folder={isFolder ? entry.path : undefined}
      data-drop-uuid={isFolder && props.hasUuids ? entry.uuid : undefined}
      data-drop-can={isFolder ? entry.canInside : undefined}
      draggable={props.isDraggable}
    >
      <div className="stw-cell-check" role="gridcell">
        {isSelected !== undefined && (
          <Checkbox
            aria-label={messages.select(nameOf(entry))}
            tabIndex={-1}
            checked={isSelected}
            readOnly
          />
        )}
      </div>
      {props.columns.map((column) => (
        <div
          key={column.id}
          className="stw-cell stw-host"
          role="gridcell"
          {...cellPropsOf(column, view)}
        >
          <Guarded key={entry.uuid} failure={messages.drawFailed} draw={() => column.cell(entry)} />
        </div>
      ))}
      {props.hasMenu && (
        <div className="stw-cell-actions" role="gridcell">
          <Button
            className="stw-icon-button"
            variant="ghost"
            size="small"
            tabIndex={-1}
            aria-haspopup="menu"
            aria-label={messages.actionsFor(nameOf(entry))}
            icon={<Ellipsis />}
          />
        </div>
      )}
    </div>
  );
});
