import type { Entry } from '@stowage/api-client';
import { Button, useCdnQuery } from '@stowage/react-core';
import { useDetailsMessages } from '../messages/use-details-messages';
import { namesOf } from '../model/names';
import { EntryIcon } from '../ui/entry-icon';

const SHOWN = 5;

interface PublicExceptionsProps {
  folder: Entry;
  isBusy: boolean;
  onMakePrivate?(): void;
}

/** Names what is set public inside a private folder, and so is still served. */
export function PublicExceptions({ folder, isBusy, onMakePrivate }: PublicExceptionsProps) {
  const messages = useDetailsMessages();
  const { data } = useCdnQuery(
    ['files', 'exceptions', folder.uuid],
    (client, options) => client.files.exceptions(folder.uuid, options),
    { gcTime: 0 },
  );
  if (!data?.total) return null;

  const depth = namesOf(folder).length;
  const below = (entry: Entry) => namesOf(entry).slice(depth).join('/');

  return (
    <div className="stw-exceptions stw-small" role="status">
      <p>{messages.accessExceptions(data.total)}</p>
      <ul>
        {data.entries.slice(0, SHOWN).map((entry) => (
          <li key={entry.uuid} title={below(entry)}>
            <EntryIcon entry={entry} />
            <span className="stw-truncate">{below(entry)}</span>
          </li>
        ))}
        {data.total > SHOWN && <li>{messages.accessMoreExceptions(data.total - SHOWN)}</li>}
      </ul>
      {onMakePrivate && (
        <Button size="small" busy={isBusy} onClick={onMakePrivate}>
          {messages.accessClearExceptions(data.total)}
        </Button>
      )}
    </div>
  );
}
