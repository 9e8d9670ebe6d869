import type { Entry, FileEntry } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { PencilOff, Share2, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import { useIcon } from './icons';
import { holdOf, lockOf } from './reasons';

/** The mark of a locked entry or a read-only folder, with the reason. */
export function RestrictionMark({ entry }: { entry: Entry }) {
  const messages = useLazyMessages();
  const lock = lockOf(entry, messages, useFormat());
  const reason = lock ?? messages.readOnlyFolder;
  const icon = useIcon(lock ? 'locked' : 'readOnly', lock ? <ShieldCheck /> : <PencilOff />);
  return <Mark icon={icon} reason={reason} />;
}

/** The mark of an entry that has a share link. */
export function SharedMark() {
  return <Mark icon={useIcon('shared', <Share2 />)} reason={useLazyMessages().shared} />;
}

function Mark({ icon, reason }: { icon: ReactNode; reason: string }) {
  return (
    icon && (
      <span className="stw-entry-mark" role="img" aria-label={reason} title={reason}>
        {icon}
      </span>
    )
  );
}

/** Says, under a file's name, that it is waiting for review or why it was rejected. */
export function StatusLine({ file }: { file: FileEntry }) {
  const messages = useLazyMessages();
  const isPending = file.status === 'pending';
  return (
    <span className="stw-entry-status" data-state={file.status} title={holdOf(file, messages)}>
      {isPending ? messages.statusPending : messages.rejectedFor(file.reason)}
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
