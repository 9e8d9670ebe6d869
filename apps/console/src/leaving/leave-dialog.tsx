import { FormDialog } from '@stowage/react-core/dialog';
import { messages } from '../messages';

/** What leaving would put an end to. */
export type Loss = keyof typeof messages.leaving;

interface LeaveDialogProps {
  loss: Loss;
  onLeave(): unknown;
  onClose(): void;
}

export function LeaveDialog({ loss, onLeave, onClose }: LeaveDialogProps) {
  return <FormDialog danger {...messages.leaving[loss]} onSubmit={onLeave} onClose={onClose} />;
}
