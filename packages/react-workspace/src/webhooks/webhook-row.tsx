import type { Webhook } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { useWorkspaceMessages } from '../messages/use-messages';
import { WebhookActions, type WebhookActionsProps } from './webhook-actions';

const SHOWN_EVENTS = 3;

const TONES = { active: 'success', failing: 'danger', paused: 'warning' } as const;

export function WebhookRow({ webhook, onSecret }: WebhookActionsProps) {
  const messages = useWorkspaceMessages();
  const format = useFormat();
  const { url, events, path, gone, oldSecretUntil } = webhook;
  const state = stateOf(webhook);

  return (
    <tr>
      <td>
        <p className="stw-record-name">{url}</p>
        {oldSecretUntil && (
          <p className="stw-muted stw-small">
            {messages.oldSecretUntil(format.dateTime(oldSecretUntil))}
          </p>
        )}
      </td>
      <td data-label={messages.webhookEvents}>
        <div className="stw-granted">
          {(events ?? [messages.allEvents]).slice(0, SHOWN_EVENTS).map((type) => (
            <Badge key={type}>{type}</Badge>
          ))}
          {events && events.length > SHOWN_EVENTS && (
            <Badge>{messages.moreEvents(events.length - SHOWN_EVENTS)}</Badge>
          )}
        </div>
        {path !== '/' && <p className="stw-webhook-note stw-muted stw-small">{path}</p>}
      </td>
      <td data-label={messages.webhookStatus}>
        <Badge tone={TONES[state]}>{messages.webhookStates[state]}</Badge>
        {gone && <p className="stw-webhook-note stw-muted stw-small">{messages.webhookGone}</p>}
      </td>
      <td>
        <WebhookActions webhook={webhook} onSecret={onSecret} />
      </td>
    </tr>
  );
}

function stateOf({ paused, failing }: Webhook) {
  if (paused) return 'paused';
  return failing ? 'failing' : 'active';
}
