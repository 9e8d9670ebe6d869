import * as Files from '@stowage/react-storage/parts';
import { useState } from 'react';
import { type Review, STATUSES } from './api';

interface ReviewDialogProps {
  count: number;
  /** Called without a review when the dialog is dismissed. */
  onClose(review?: Review): void;
}

export function ReviewDialog({ count, onClose }: ReviewDialogProps) {
  const [status, setStatus] = useState<Review['status']>('accepted');
  const [note, setNote] = useState('');

  return (
    <Files.Dialog
      title={count === 1 ? 'Review this document' : `Review ${count} documents`}
      submitLabel="Save"
      onSubmit={() => onClose({ status, note })}
      onClose={onClose}
    >
      <label className="field">
        Status
        <select
          value={status}
          onChange={({ target }) => setStatus(target.value as Review['status'])}
        >
          {Object.entries(STATUSES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        Note
        <textarea rows={3} value={note} onChange={({ target }) => setNote(target.value)} />
      </label>
    </Files.Dialog>
  );
}
