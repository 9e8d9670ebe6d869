import { FormDialog } from '@stowage/react-core/dialog';
import { messages } from '../messages';
import type { Loss } from './unsaved-work';

interface LeaveDialogProps {
  loss: Loss;
  onLeave(): unknown;
  onClose(): void;
}

export function LeaveDialog({ loss, onLeave, onClose }: LeaveDialogProps) {
  return <FormDialog danger {...messages.leaving[loss]} onSubmit={onLeave} onClose={onClose} />;
}
