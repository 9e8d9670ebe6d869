import { Button } from '@stowage/react-core';
import { CopyBox } from '@stowage/react-core/controls';
import { Dialog } from '@stowage/react-core/dialog';
import { Notice } from '../layout/notice';
import { useWorkspaceMessages } from '../messages/use-messages';

export function SecretDialog({ secret, onClose }: { secret: string; onClose(): void }) {
  const messages = useWorkspaceMessages();
  return (
    <Dialog
      size="medium"
      persistent
      title={messages.signingSecret}
      description={messages.signingSecretHint}
      actions={<Button onClick={onClose}>{messages.done}</Button>}
      onClose={onClose}
    >
      <div className="stw-field">
        <Notice tone="warning">{messages.signingSecretWarning}</Notice>
        <CopyBox label={messages.copySigningSecret} text={secret} />
      </div>
    </Dialog>
  );
}
