import type { Entry } from '@stowage/api-client';
import { parentPath } from '@stowage/api-client/rules';
import type { Format } from '@stowage/react-core';
import type { EagerMessages } from '../messages/storage-messages';
import type { FileView } from '../model/listing';
import type { FileColumn } from '../tables/file-column';
import { PrivateMark } from '../ui/entry-icon';
import { isReadOnly, RestrictionMark } from '../ui/lazy-restrictions';
import { Author } from './author';
import { Thumbnail } from './thumbnail';

/** How much of its end a name keeps when it is cut. Cameras' names differ only there. */
const TAIL_LENGTH = 8;

interface Setting {
  messages: EagerMessages;
  format: Format;
  view: FileView;
  /** In a search, rows come from many folders. */
  isSearch: boolean;
  /** A basic server lists no dates and no authors. */
  isBasic: boolean;
  /** For a caller who can write nowhere, a read-only folder is nothing to point out. */
  isWriter: boolean;
}

export function builtInColumns(setting: Setting): FileColumn[] {
  const { messages, format, isBasic } = setting;
  const columns: FileColumn[] = [
    {
      id: 'name',
      header: messages.name,
      width: 'fill',
      sort: 'name',
      inTile: true,
      cell: (entry) => nameCell(entry, setting),
    },
    {
      id: 'uuid',
      header: messages.uuid,
      width: 268,
      minWidth: 72,
      hideBelow: 520,
      cell: (entry) => entry.kind === 'file' && <span className="stw-mono">{entry.uuid}</span>,
    },
    {
      id: 'version',
      header: messages.version,
      width: 48,
      hideBelow: 400,
      inTile: true,
      cell: (entry) => entry.kind === 'file' && messages.versionNumber(entry.version),
    },
    {
      id: 'author',
      header: messages.author,
      width: 140,
      hideBelow: 520,
      hidden: true,
      cell: (entry) => <Author subject={entry.createdBy} />,
    },
    {
      id: 'date',
      header: messages.date,
      width: 148,
      hideBelow: 680,
      sort: 'date',
      cell: (entry) =>
        isTold(entry) && <span className="stw-small">{format.dateTime(entry.updatedAt)}</span>,
    },
    {
      id: 'size',
      header: messages.size,
      width: 72,
      align: 'end',
      sort: 'size',
      inTile: true,
      cell: (entry) => isTold(entry) && format.bytes(entry.size),
    },
  ];
  return isBasic ? columns.filter(({ id }) => id !== 'date' && id !== 'author') : columns;
}

/** Whether the server tells its size and its date. */
function isTold(entry: Entry): boolean {
  return entry.kind === 'file' || !entry.partlyHidden;
}

function nameCell(entry: Entry, { messages, view, isSearch, isWriter }: Setting) {
  const isRestricted =
    entry.locked ||
    entry.retainUntil ||
    (isWriter && entry.kind === 'folder' && isReadOnly(entry.canInside));
  return (
    <>
      <Thumbnail entry={entry} view={view} />
      <span className="stw-entry-label" title={entry.path}>
        <span className="stw-entry-name" data-tail={tailOf(entry.name)}>
          <span className="stw-truncate">{entry.name}</span>
        </span>
        {isSearch && (
          <span className="stw-truncate stw-muted stw-small">{parentPath(entry.path)}</span>
        )}
      </span>
      {isRestricted && <RestrictionMark entry={entry} />}
      {entry.private && <PrivateMark label={messages.private} />}
    </>
  );
}

/** A short name has none, since its tail would repeat its start. */
function tailOf(name: string): string | undefined {
  const letters = [...name];
  return letters.length > 1.5 * TAIL_LENGTH ? letters.slice(-TAIL_LENGTH).join('') : undefined;
}
