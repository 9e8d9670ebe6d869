import { normalizeWorkspacePath, suggestWorkspacePath } from '@stowage/api-client/rules';
import {
  refresh,
  TextField,
  useCdn,
  useCoreMessages,
  useServerConfig,
  useToast,
} from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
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
  const path = typedPath ?? suggestWorkspacePath(name);

  async function create() {
    const result = await toast.track(cdn.client.workspaces.create({ name, path }), {
      success: messages.workspaceCreated,
      error: ({ status }) => (status === 409 ? messages.pathInUse : core.somethingWentWrong),
    });
    if (result.ok) await refresh(cdn, 'workspaces');
    return result.ok;
  }

  return (
    <FormDialog
      title={messages.createWorkspace}
      submitLabel={core.create}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField
        label={messages.name}
        autoComplete="off"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <TextField
        label={messages.path}
        hint={cdnUrl && messages.pathHint(`${cdnUrl}/${normalizeWorkspacePath(path) || '…'}/`)}
        autoComplete="off"
        spellCheck={false}
        value={path}
        onChange={(event) => setTypedPath(event.target.value)}
      />
    </FormDialog>
  );
}
