import type { CdnError, Workspace } from '@stowage/api-client';
import { normalizeWorkspacePath, suggestWorkspacePath } from '@stowage/api-client/rules';
import {
  refresh,
  useCdn,
  useCoreMessages,
  useFeature,
  useFieldError,
  useServerConfig,
  useToast,
} from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { CheckOption } from '../layout/check-option';
import { useWorkspaceMessages } from '../messages/use-messages';

interface CreateDialogProps {
  onCreate?(workspace: Workspace): void;
  onClose(): void;
}

export default function CreateDialog({ onCreate, onClose }: CreateDialogProps) {
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const cdnUrl = useServerConfig().data?.cdnUrl;
  const [name, setName] = useState('');
  // The path follows the name until it is typed in.
  const [typedPath, setTypedPath] = useState<string>();
  const path = typedPath ?? suggestWorkspacePath(name);
  const offersPrivate = useFeature('privateWorkspaces');
  const [isPrivate, setPrivate] = useState(false);
  const [refusal, setRefusal] = useState<CdnError>();
  const errorAt = useFieldError(refusal);

  async function create() {
    const access = isPrivate ? 'private' : undefined;
    const result = await toast.track(cdn.client.workspaces.create({ name, path, access }), {
      success: messages.workspaceCreated,
      error: ({ status }) => (status === 409 ? messages.pathInUse : core.somethingWentWrong),
    });
    if (!result.ok) {
      setRefusal(result.error);
      return false;
    }
    onCreate?.(result.data);
    await refresh(cdn, 'workspaces');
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
        error={errorAt('name')}
        value={name}
        onChange={(event) => {
          setName(event.target.value);
          setRefusal(undefined);
        }}
      />
      <TextField
        label={messages.path}
        hint={cdnUrl && messages.pathHint(`${cdnUrl}/${normalizeWorkspacePath(path) || '…'}/`)}
        autoComplete="off"
        spellCheck={false}
        error={errorAt('path')}
        value={path}
        onChange={(event) => {
          setTypedPath(event.target.value);
          setRefusal(undefined);
        }}
      />
      {offersPrivate && (
        <CheckOption
          label={messages.privateWorkspace}
          hint={messages.privateWorkspaceHint}
          checked={isPrivate}
          onChange={setPrivate}
        />
      )}
    </FormDialog>
  );
}
