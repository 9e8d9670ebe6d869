import { TextField } from '@stowage/react-core/controls';
import { FormDialog, type FormDialogProps } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';

/** A question before what can't be undone, which is answered by typing the name of what will go. */
export function ConfirmByName({ name, children, ...props }: FormDialogProps & { name: string }) {
  const messages = useWorkspaceMessages();
  const [typed, setTyped] = useState('');
  return (
    <FormDialog danger {...props} disabled={normalizeName(typed) !== normalizeName(name)}>
      {children}
      <TextField
        label={messages.typeToConfirm(name)}
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FormDialog>
  );
}

/** For comparing a typed name: drops the differences that nobody can see on a page. */
function normalizeName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}
