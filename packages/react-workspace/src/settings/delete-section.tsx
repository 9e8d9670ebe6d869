import { Button, refresh, TextField, useCdn, useToast } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { DialogTrigger } from '../layout/dialog-trigger';
import { Notice } from '../layout/notice';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages/use-messages';

interface DeleteProps {
  /** The workspace's saved name. */
  name: string;
  onDelete(): void;
}

export function DeleteSection(props: DeleteProps) {
  const { deleteWorkspace, deleteWorkspaceHint } = useWorkspaceMessages();
  const action = (
    <DialogTrigger
      button={(open) => (
        <Button variant="danger" onClick={open}>
          {deleteWorkspace}
        </Button>
      )}
    >
      {(close) => <DeleteDialog {...props} onClose={close} />}
    </DialogTrigger>
  );
  return <Section title={deleteWorkspace} description={deleteWorkspaceHint} action={action} />;
}

function DeleteDialog({ name, onDelete, onClose }: DeleteProps & { onClose(): void }) {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const [lock, setLock] = useState<string>();
  const [typed, setTyped] = useState('');

  async function remove() {
    const result = await toast.track(cdn.client.workspaces.delete({ name }), {
      success: messages.workspaceDeleted,
      error: messages.deleteWorkspaceFailed,
    });
    setLock(!result.ok && result.error.code === 'locked' ? result.error.message : undefined);
    if (!result.ok) return false;
    onDelete();
    await refresh(cdn, 'workspaces');
  }

  return (
    <FormDialog
      danger
      title={messages.deleteWorkspace}
      description={messages.deleteWorkspaceHint}
      submitLabel={messages.delete}
      disabled={normalizeName(typed) !== normalizeName(name)}
      onSubmit={remove}
      onClose={onClose}
    >
      {lock && <Notice tone="warning">{messages.workspaceHoldsLocks(lock)}</Notice>}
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
  return name.normalize('NFC').replace(/\s+/g, ' ').trim();
}
