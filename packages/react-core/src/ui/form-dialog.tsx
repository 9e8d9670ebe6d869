import { Button, useCoreMessages } from '@stowage/react-core';
import { type ReactNode, useState } from 'react';
import { Dialog, type DialogProps } from './dialog';

export interface FormDialogProps
  extends Pick<DialogProps, 'title' | 'description' | 'size' | 'onClose'> {
  /** The action's name, on its button. */
  submitLabel: string;
  /** Draws the submit button in red: for what can't be undone. */
  danger?: boolean;
  /** Keeps the form from being submitted. */
  disabled?: boolean;
  /** The dialog is busy until this settles, and then closes, unless it gave `false`. */
  onSubmit(): unknown;
  /** The form's fields, if it has any. */
  children?: ReactNode;
}

/** A dialog with Cancel and one action: a question to confirm, or a short form. */
export function FormDialog({ submitLabel, danger, disabled, onSubmit, ...props }: FormDialogProps) {
  const messages = useCoreMessages();
  const [isBusy, setBusy] = useState(false);

  async function submit() {
    setBusy(true);
    try {
      if ((await onSubmit()) !== false) props.onClose();
    } finally {
      setBusy(false);
    }
  }

  return (
    <Dialog
      {...props}
      onSubmit={submit}
      actions={
        <>
          <Button onClick={() => props.onClose()}>{messages.cancel}</Button>
          <Button
            type="submit"
            variant={danger ? 'danger' : 'primary'}
            busy={isBusy}
            disabled={disabled}
          >
            {submitLabel}
          </Button>
        </>
      }
    />
  );
}
