import { normalizeWorkspacePath, suggestWorkspacePath } from '@stowage/api-client/rules';
import {
  Button,
  refresh,
  TextField,
  useCdn,
  useCoreMessages,
  useServerConfig,
  useToast,
} from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useWorkspaceMessages } from '../messages';

export default function CreateDialog({ onClose }: { onClose(): void }) {
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const cdnUrl = useServerConfig().data?.cdnUrl;
  const [name, setName] = useState('');
  // The path follows the name until it is typed in.
  const [typedPath, setTypedPath] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const path = typedPath ?? suggestWorkspacePath(name);

  async function create() {
    setBusy(true);
    const result = await toast.track(cdn.client.workspaces.create({ name, path }), {
      success: messages.workspaceCreated,
      error: ({ status }) => (status === 409 ? messages.pathInUse : core.somethingWentWrong),
    });
    if (!result.ok) return setBusy(false);
    await refresh(cdn, 'workspaces');
    onClose();
  }

  return (
    <Dialog
      title={messages.createWorkspace}
      onSubmit={create}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{core.cancel}</Button>
          <Button type="submit" variant="primary" busy={isBusy}>
            {core.create}
          </Button>
        </>
      }
    >
      <TextField
        label={messages.name}
        required
        autoComplete="off"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <TextField
        label={messages.path}
        hint={cdnUrl && messages.pathHint(`${cdnUrl}/${normalizeWorkspacePath(path) || '…'}/`)}
        required
        autoComplete="off"
        spellCheck={false}
        value={path}
        onChange={(event) => setTypedPath(event.target.value)}
      />
    </Dialog>
  );
}
