import type { Entry } from '@stowage/api-client';
import { parentPath } from '@stowage/api-client/rules';
import { type Format, IconButton, Skeleton } from '@stowage/react-core';
import { Ellipsis, Lock } from 'lucide-react';
import type { CSSProperties, MouseEvent } from 'react';
import { useStorageMessages } from '../messages';
import { EntryIcon } from './entry-icon';

export interface Point {
  x: number;
  y: number;
}

interface FileRowProps {
  index: number;
  /** Undefined while its page is on the way. */
  entry: Entry | undefined;
  style: CSSProperties;
  /** In a search, where rows come from many folders. */
  showFolder: boolean;
  format: Format;
  onNavigate(path: string): void;
  onMenu(entry: Entry, point: Point): void;
}

export function FileRow({
  index,
  entry,
  style,
  showFolder,
  format,
  onNavigate,
  onMenu,
}: FileRowProps) {
  const messages = useStorageMessages();
  const row = { className: 'stw-row', 'aria-rowindex': index + 2, style };

  if (!entry) {
    return (
      <div role="row" {...row} aria-busy>
        <div className="stw-cell-name" role="gridcell">
          <Skeleton width="30%" />
        </div>
      </div>
    );
  }

  const onContextMenu = (event: MouseEvent) => {
    event.preventDefault();
    onMenu(entry, { x: event.clientX, y: event.clientY });
  };
  const onActions = (event: MouseEvent) => {
    event.stopPropagation();
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    onMenu(entry, { x: left, y: bottom });
  };
  const file = entry.kind === 'file' ? entry : undefined;

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the row's menu has Open.
    <div
      role="row"
      {...row}
      data-kind={entry.kind}
      onClick={file ? undefined : () => onNavigate(entry.path)}
      onContextMenu={onContextMenu}
    >
      <div className="stw-cell-name" role="gridcell">
        <EntryIcon entry={entry} />
        <span className="stw-entry-label" title={entry.path}>
          <span className="stw-truncate">{entry.name}</span>
          {showFolder && (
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
      <div className="stw-cell-size stw-figure" role="gridcell">
        {format.bytes(entry.size)}
      </div>
      <div className="stw-cell-actions" role="gridcell">
        <IconButton
          size="small"
          aria-haspopup="menu"
          label={messages.actionsFor(entry.name)}
          icon={<Ellipsis />}
          onClick={onActions}
        />
      </div>
    </div>
  );
}
