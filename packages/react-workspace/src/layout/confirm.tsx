import { FormDialog, type FormDialogProps } from '@stowage/react-core/dialog';
import { DialogTrigger, type DialogTriggerProps } from './dialog-trigger';

type ConfirmProps = Pick<DialogTriggerProps, 'button'> & Omit<FormDialogProps, 'onClose'>;

/** A button that asks before it destroys something. */
export function Confirm({ button, ...question }: ConfirmProps) {
  return (
    <DialogTrigger button={button}>
      {(close) => <FormDialog danger {...question} onClose={close} />}
    </DialogTrigger>
  );
}
