import { FormDialog } from '@stowage/react-core/dialog';
import { useStorageMessages } from '../messages';

interface PublishDialogProps {
  warning: string;
  submitLabel: string;
  onSubmit(): Promise<unknown>;
  onClose(): void;
}

/** Asks before a move, or its undoing, makes anything private public. */
export function PublishDialog({ warning, submitLabel, onSubmit, onClose }: PublishDialogProps) {
  const messages = useStorageMessages();
  return (
    <FormDialog
      title={messages.moveAndPublishTitle}
      description={warning}
      submitLabel={submitLabel}
      onSubmit={async () => void (await onSubmit())}
      onClose={onClose}
    />
  );
}
