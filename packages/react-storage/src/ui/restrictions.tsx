import type { Entry } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { PencilOff, ShieldCheck } from 'lucide-react';
import { useLazyMessages } from '../messages/lazy-messages';
import { useIcon } from './icons';
import { lockOf } from './reasons';
import { StatusBadge } from './status-badge';

/** The marks of a locked entry, a read-only folder or a file that is held back, with the reason. */
export function RestrictionMark({ entry }: { entry: Entry }) {
  const messages = useLazyMessages();
  const lock = lockOf(entry, messages, useFormat());
  const reason = lock ?? messages.readOnlyFolder;
  const icon = useIcon(lock ? 'locked' : 'readOnly', lock ? <ShieldCheck /> : <PencilOff />);
  return (
    <span className="stw-entry-mark">
      {entry.kind === 'file' && <StatusBadge file={entry} />}
      {icon && (lock || entry.kind === 'folder') && (
        <span role="img" aria-label={reason} title={reason}>
          {icon}
        </span>
      )}
    </span>
  );
}

/** Says, under the rows, that the open folder is read-only. */
export function ReadOnlyNote() {
  const { readOnlyFolder } = useLazyMessages();
  return (
    <p className="stw-listing-note stw-muted stw-small">
      {useIcon('readOnly', <PencilOff />)}
      {readOnlyFolder}
    </p>
  );
}
