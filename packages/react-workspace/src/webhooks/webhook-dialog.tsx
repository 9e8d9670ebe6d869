import {
  type CdnError,
  createIdempotencyKey,
  type NewWebhook,
  type Webhook,
} from '@stowage/api-client';
import { refresh, useCdn, useCoreMessages, useFieldError, useToast } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';
import { EventPicker } from './event-picker';

type Draft = Required<NewWebhook>;

const BLANK: Draft = { url: '', events: null, path: '/' };

interface WebhookDialogProps {
  /** The one to edit. Without it, one is added. */
  webhook?: Webhook;
  onSecret(secret: string): void;
  onClose(): void;
}

export function WebhookDialog({ webhook, onSecret, onClose }: WebhookDialogProps) {
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const [{ url, events, path }, setDraft] = useState<Draft>(webhook ?? BLANK);
  const [error, setError] = useState<CdnError>();
  const errorAt = useFieldError(error);
  // Asking again for the same webhook, after a reply that was lost, gives the one that was made.
  const [idempotencyKey, setIdempotencyKey] = useState(createIdempotencyKey);

  function edit(changes: Partial<Draft>) {
    setDraft((draft) => ({ ...draft, ...changes }));
    setError(undefined);
    setIdempotencyKey(createIdempotencyKey());
  }

  async function save() {
    const { webhooks } = cdn.client;
    const draft = { url, events, path: path.trim() };
    const result = await (webhook
      ? webhooks.update(webhook.id, draft)
      : webhooks.create(draft, { idempotencyKey }));
    if (!result.ok) {
      if (result.error.field === 'url') setError(result.error);
      else toast.fail(messages.saveWebhookFailed, result);
      return false;
    }
    void refresh(cdn, 'webhooks');
    toast.show({ type: 'success', title: webhook ? messages.webhookSaved : messages.webhookAdded });
    if ('secret' in result.data) onSecret(String(result.data.secret));
  }

  return (
    <FormDialog
      size="medium"
      title={webhook ? messages.editWebhook : messages.addWebhook}
      submitLabel={webhook ? messages.saveWebhook : core.create}
      disabled={events?.length === 0}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={messages.endpointUrl}
        error={errorAt('url')}
        required
        inputMode="url"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        placeholder="https://example.com/hooks/stowage"
        value={url}
        onChange={({ target }) => edit({ url: target.value })}
      />
      <TextField
        label={messages.webhookFolder}
        hint={messages.webhookFolderHint}
        autoComplete="off"
        spellCheck={false}
        value={path}
        onChange={({ target }) => edit({ path: target.value })}
      />
      <EventPicker events={events} onChange={(chosen) => edit({ events: chosen })} />
    </FormDialog>
  );
}
