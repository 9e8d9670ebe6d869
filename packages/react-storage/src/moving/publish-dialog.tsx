import { baseName } from '@stowage/api-client/rules';
import { FormDialog } from '@stowage/react-core/dialog';
import type { Target } from '../actions/target';
import { useStorageMessages } from '../messages';
import { useMove } from './use-move';

interface PublishDialogProps {
  target: Target;
  destination: string;
  onClose(): void;
}

export function PublishDialog({ target, destination, onClose }: PublishDialogProps) {
  const messages = useStorageMessages();
  const move = useMove();
  return (
    <FormDialog
      title={messages.moveAndPublishTitle}
      description={messages.moveAndPublishWarning(baseName(destination) || messages.home)}
      submitLabel={messages.moveAndPublish}
      onSubmit={async () => void (await move(target, destination, true))}
      onClose={onClose}
    />
  );
}
