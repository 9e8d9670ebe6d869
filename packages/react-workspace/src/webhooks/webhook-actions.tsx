import { createIdempotencyKey, type Webhook } from '@stowage/api-client';
import { Button, IconButton, useCdn, useCoreMessages } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { Menu } from '@stowage/react-core/menu';
import { Ellipsis, KeyRound, Pause, Pencil, Play, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';
import { HistoryDialog } from './history-dialog';
import { SendButton } from './send-button';
import { useWebhookChange } from './use-webhook-change';
import { WebhookDialog } from './webhook-dialog';

export interface WebhookActionsProps {
  webhook: Webhook;
  onSecret(secret: string): void;
}

export function WebhookActions({ webhook, onSecret }: WebhookActionsProps) {
  const { webhooks } = useCdn().client;
  const messages = useWorkspaceMessages();
  const change = useWebhookChange();
  const [dialog, setDialog] = useState<'history' | 'edit' | 'secret' | 'delete'>();
  const close = () => setDialog(undefined);
  const { id, url, paused } = webhook;

  const pause = {
    label: paused ? messages.resumeWebhook : messages.pauseWebhook,
    icon: paused ? <Play /> : <Pause />,
    onSelect: () =>
      change(webhooks.update(id, { paused: !paused }), {
        success: paused ? messages.webhookResumed : messages.webhookPaused,
        error: messages.saveWebhookFailed,
      }),
  };
  const opening = (name: typeof dialog) => () => setDialog(name);

  async function remove() {
    const titles = { success: messages.webhookDeleted, error: messages.deleteWebhookFailed };
    return (await change(webhooks.delete(id), titles)).ok;
  }

  return (
    <div className="stw-record-actions">
      <SendButton send={() => webhooks.test(id)}>{messages.testWebhook}</SendButton>
      <Button size="small" onClick={opening('history')}>
        {messages.webhookHistory}
      </Button>
      <Menu
        trigger={
          <IconButton size="small" label={messages.webhookActions(url)} icon={<Ellipsis />} />
        }
        groups={[
          [
            { label: messages.editWebhook, icon: <Pencil />, onSelect: opening('edit') },
            pause,
            { label: messages.newSecret, icon: <KeyRound />, onSelect: opening('secret') },
          ],
          [
            {
              label: messages.deleteWebhook,
              icon: <Trash2 />,
              danger: true,
              onSelect: opening('delete'),
            },
          ],
        ]}
      />
      {dialog === 'history' && <HistoryDialog webhook={webhook} onClose={close} />}
      {dialog === 'edit' && <WebhookDialog webhook={webhook} onSecret={onSecret} onClose={close} />}
      {dialog === 'secret' && (
        <NewSecretDialog webhook={webhook} onSecret={onSecret} onClose={close} />
      )}
      {dialog === 'delete' && (
        <FormDialog
          danger
          title={messages.deleteWebhook}
          description={messages.deleteWebhookQuestion(url)}
          submitLabel={messages.deleteWebhook}
          onSubmit={remove}
          onClose={close}
        />
      )}
    </div>
  );
}

function NewSecretDialog({
  webhook,
  onSecret,
  onClose,
}: WebhookActionsProps & { onClose(): void }) {
  const { webhooks } = useCdn().client;
  const { create } = useCoreMessages();
  const messages = useWorkspaceMessages();
  const change = useWebhookChange();
  // A second secret, after a reply that was lost, would end the one that is in use.
  const [idempotencyKey] = useState(createIdempotencyKey);

  async function rotate() {
    const result = await change(webhooks.rotateSecret(webhook.id, { idempotencyKey }), {
      success: messages.secretMade,
      error: messages.newSecretFailed,
    });
    return result.ok && onSecret(result.data.secret);
  }

  return (
    <FormDialog
      title={messages.newSecret}
      description={messages.newSecretQuestion}
      submitLabel={create}
      onSubmit={rotate}
      onClose={onClose}
    />
  );
}
