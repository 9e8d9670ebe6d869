import type { FileEntry } from '@stowage/api-client';
import { Badge } from '@stowage/react-core/controls';
import { useLazyMessages } from '../messages/lazy-messages';
import { holdOf } from './reasons';

/** Says that a version is waiting for review, or was rejected. An available one has none. */
export function StatusBadge({ file }: { file: FileEntry }) {
  const messages = useLazyMessages();
  if (file.status === 'available') return null;
  const isPending = file.status === 'pending';
  return (
    <span title={holdOf(file, messages)}>
      <Badge tone={isPending ? 'warning' : 'danger'}>
        {isPending ? messages.statusPending : messages.statusRejected}
      </Badge>
    </span>
  );
}
