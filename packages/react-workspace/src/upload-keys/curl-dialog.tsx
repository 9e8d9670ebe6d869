import { Button } from '@stowage/react-core';
import { CopyBox } from '@stowage/react-core/controls';
import { Dialog } from '@stowage/react-core/dialog';
import { useSettingsForm } from '../form/settings-form';
import { useWorkspaceMessages } from '../messages/use-messages';
import { useServerUrl } from '../snippets/use-server-url';
import { uploadCommand } from './upload-command';

/** Describes the key as it is saved, since that is how the server will treat it. */
export function CurlDialog({ keyId, onClose }: { keyId: number; onClose(): void }) {
  const messages = useWorkspaceMessages();
  const serverUrl = useServerUrl();
  const key = useSettingsForm().saved.uploadKeys.find(({ id }) => id === keyId);
  if (!key) return null;

  return (
    <Dialog
      size="medium"
      title={messages.curlExample}
      description={messages.curlExampleHint(key.path)}
      actions={<Button onClick={onClose}>{messages.done}</Button>}
      onClose={onClose}
    >
      <CopyBox label={messages.copyCommand} text={uploadCommand(serverUrl, key)} />
    </Dialog>
  );
}
