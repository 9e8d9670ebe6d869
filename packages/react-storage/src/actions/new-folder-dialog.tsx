import { joinPath } from '@stowage/api-client/rules';
import { Button, TextField, useCdn, useCoreMessages, useToast } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { refreshFiles } from '../listing/queries';
import { useStorageMessages } from '../messages';

export function NewFolderDialog({ folder, onClose }: { folder: string; onClose(): void }) {
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useStorageMessages();
  const toast = useToast();
  const [name, setName] = useState('');
  const [isBusy, setBusy] = useState(false);

  async function create() {
    setBusy(true);
    const result = await toast.track(
      cdn.client.files.create({ path: joinPath(folder, name.trim()), kind: 'folder' }),
      { loading: messages.creating, success: messages.created, error: messages.error },
    );
    setBusy(false);
    if (!result.ok) return;
    void refreshFiles(cdn);
    onClose();
  }

  return (
    <Dialog
      title={messages.newFolder}
      onSubmit={create}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{core.cancel}</Button>
          <Button type="submit" variant="primary" busy={isBusy} disabled={!name.trim()}>
            {core.create}
          </Button>
        </>
      }
    >
      <TextField
        label={messages.folderName}
        autoComplete="off"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
    </Dialog>
  );
}
