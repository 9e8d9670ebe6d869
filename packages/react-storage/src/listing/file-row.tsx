import type { Entry } from '@stowage/api-client';
import { parentPath } from '@stowage/api-client/rules';
import { Button, Checkbox, type Format, Skeleton } from '@stowage/react-core';
import { Ellipsis, Lock } from 'lucide-react';
import { memo } from 'react';
import type { FileView } from '../browser/props';
import type { useStorageMessages } from '../messages';
import { Thumbnail } from './thumbnail';

/** How much of its end a name keeps when it is cut. Cameras' names differ only there. */
const TAIL_LENGTH = 8;

interface FileRowProps {
  id: string;
  index: number;
  /** Undefined while its page is on the way. */
  entry: Entry | undefined;
  view: FileView;
  isActive: boolean;
  /** Undefined for a row that can't be selected. */
  isSelected: boolean | undefined;
  isDraggable: boolean;
  hasMenu: boolean;
  /** In a search, where rows come from many folders. */
  showFolder: boolean;
  showDate: boolean;
  /** Whether the server can write into a folder by its uuid. */
  hasUuids: boolean;
  format: Format;
  messages: ReturnType<typeof useStorageMessages>;
}

/** One entry, as a line or a tile. It has no handlers, so scrolling redraws only the new rows. */
export const FileRow = memo(function FileRow(props: FileRowProps) {
  const { id, index, entry, view, isSelected, format, messages } = props;
  const row = {
    id,
    className: view === 'list' ? 'stw-row' : 'stw-tile',
    'aria-rowindex': index + 2,
    'data-index': index,
    'data-active': props.isActive || undefined,
  };

  if (!entry) {
    return (
      <div role="row" {...row} aria-busy>
        <div className="stw-cell-name" role="gridcell">
          <Skeleton width="30%" />
        </div>
      </div>
    );
  }

  const file = entry.kind === 'file' ? entry : undefined;
  return (
    <div
      role="row"
      {...row}
      aria-selected={isSelected}
      aria-disabled={file && isSelected === undefined ? true : undefined}
      data-kind={entry.kind}
      data-drop-folder={file ? undefined : entry.path}
      data-drop-uuid={!file && props.hasUuids ? entry.uuid : undefined}
      draggable={props.isDraggable}
    >
      <div className="stw-cell-check" role="gridcell">
        {isSelected !== undefined && (
          <Checkbox
            aria-label={messages.select(entry.name)}
            tabIndex={-1}
            checked={isSelected}
            readOnly
          />
        )}
      </div>
      <div className="stw-cell-name" role="gridcell">
        <Thumbnail entry={entry} view={view} />
        <span className="stw-entry-label" title={entry.path}>
          <span className="stw-entry-name" data-tail={[...entry.name].slice(-TAIL_LENGTH).join('')}>
            <span className="stw-truncate">{entry.name}</span>
          </span>
          {props.showFolder && (
            <span className="stw-truncate stw-muted stw-small">{parentPath(entry.path)}</span>
          )}
        </span>
        {entry.private && (
          <Lock className="stw-entry-lock" role="img" aria-label={messages.private} />
        )}
      </div>
      <div className="stw-cell-uuid stw-mono" role="gridcell">
        {file?.uuid}
      </div>
      <div className="stw-cell-version stw-figure" role="gridcell">
        {file && messages.versionNumber(file.version)}
      </div>
      {props.showDate && (
        <div className="stw-cell-date stw-figure" role="gridcell">
          {format.dateTime(entry.updatedAt)}
        </div>
      )}
      <div className="stw-cell-size stw-figure" role="gridcell">
        {format.bytes(entry.size)}
      </div>
      {props.hasMenu && (
        <div className="stw-cell-actions" role="gridcell">
          <Button
            className="stw-icon-button"
            variant="ghost"
            size="small"
            tabIndex={-1}
            aria-haspopup="menu"
            aria-label={messages.actionsFor(entry.name)}
            icon={<Ellipsis />}
          />
        </div>
      )}
    </div>
  );
});
