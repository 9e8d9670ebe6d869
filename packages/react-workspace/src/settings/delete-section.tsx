import { Button, refresh, useCdn, useToast } from '@stowage/react-core';
import { useState } from 'react';
import { ConfirmByName } from '../layout/confirm-by-name';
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
    <ConfirmByName
      name={name}
      title={messages.deleteWorkspace}
      description={messages.deleteWorkspaceHint}
      submitLabel={messages.delete}
      onSubmit={remove}
      onClose={onClose}
    >
      {lock && <Notice tone="warning">{messages.workspaceHoldsLocks(lock)}</Notice>}
    </ConfirmByName>
  );
}
