import type { Entry } from '@stowage/api-client';
import { type Format, lazyPart } from '@stowage/react-core';
import type { EagerMessages } from '../messages/storage-messages';
import type { FileView } from '../model/listing';
import { nameOf, namesOf, placeOf } from '../model/names';
import type { FileColumn } from '../tables/file-column';
import { PrivateMark } from '../ui/entry-icon';
import { isReadOnly, RestrictionMark, SharedMark, StatusLine } from '../ui/lazy-restrictions';
import { Thumbnail } from './thumbnail';

const ExtraCell = /* @__PURE__ */ lazyPart(() => import('./extra-cell'), { failed: () => null });

/** How much of its end a name keeps when it is cut. Cameras' names differ only there. */
const TAIL_LENGTH = 8;

interface Setting {
  messages: EagerMessages;
  format: Format;
  view: FileView;
  /** In a search or under filters, rows come from many folders. */
  isSearch: boolean;
  /** A basic server lists no dates, authors or tags. */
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
      cell: (entry) => <ExtraCell id="author" entry={entry} />,
    },
    {
      id: 'tags',
      header: messages.tags,
      width: 180,
      hideBelow: 520,
      hidden: true,
      cell: (entry) => <ExtraCell id="tags" entry={entry} />,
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
      width: 80,
      align: 'end',
      sort: 'size',
      inTile: true,
      cell: (entry) => isTold(entry) && format.bytes(entry.size),
    },
  ];
  return isBasic ? columns.filter(({ id }) => !['date', 'author', 'tags'].includes(id)) : columns;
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
  const isHeldBack = entry.kind === 'file' && entry.status !== 'available';
  const name = nameOf(entry);
  return (
    <>
      <Thumbnail entry={entry} view={view} />
      <span className="stw-entry-label" title={`/${namesOf(entry).join('/')}`}>
        <span className="stw-entry-name" dir="auto" data-tail={tailOf(name)}>
          <span className="stw-truncate">{name}</span>
        </span>
        {(isSearch || isHeldBack) && (
          <span className="stw-truncate stw-muted stw-small">
            {isHeldBack && <StatusLine file={entry} />}
            {isSearch && placeOf(entry)}
          </span>
        )}
      </span>
      {entry.shared && <SharedMark />}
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
