import type { Entry } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { PencilOff, ShieldCheck } from 'lucide-react';
import { useLazyMessages } from '../messages/lazy-messages';
import { useIcon } from './icons';
import { lockOf } from './reasons';

/** The mark of a locked entry or a read-only folder, with the reason. */
export function RestrictionMark({ entry }: { entry: Entry }) {
  const messages = useLazyMessages();
  const lock = lockOf(entry, messages, useFormat());
  const reason = lock ?? messages.readOnlyFolder;
  const icon = useIcon(lock ? 'locked' : 'readOnly', lock ? <ShieldCheck /> : <PencilOff />);
  return (
    icon && (
      <span className="stw-entry-mark" role="img" aria-label={reason} title={reason}>
        {icon}
      </span>
    )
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
