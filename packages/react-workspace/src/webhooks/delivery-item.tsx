import type { Webhook, WebhookAttempt, WebhookDelivery } from '@stowage/api-client';
import { useCdn, useFormat } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { ChevronDown } from 'lucide-react';
import { useWorkspaceMessages } from '../messages/use-messages';
import { SendButton } from './send-button';

const TONES = { delivered: 'success', pending: 'warning', failed: 'danger' } as const;

const TO_THE_SECOND = { dateStyle: 'medium', timeStyle: 'medium' } as const;

/** One event, which opens to show each reply. */
export function DeliveryItem({
  webhook,
  delivery,
}: {
  webhook: Webhook;
  delivery: WebhookDelivery;
}) {
  const { webhooks } = useCdn().client;
  const messages = useWorkspaceMessages();
  const format = useFormat();
  const { id, type, path, state, attempts, nextAttemptAt, createdAt } = delivery;

  return (
    <details className="stw-delivery">
      <summary>
        <span className="stw-delivery-event">
          <code className="stw-mono">{type}</code>
          <span className="stw-muted stw-small">
            {format.dateTime(createdAt)}
            {path && ` · ${path}`}
          </span>
        </span>
        <Badge tone={TONES[state]}>{messages.deliveryStates[state]}</Badge>
        <ChevronDown />
      </summary>
      <div className="stw-delivery-body">
        {attempts.map((attempt) => (
          <Reply key={attempt.at.getTime()} attempt={attempt} />
        ))}
        <div className="stw-delivery-line">
          <div className="stw-muted stw-small">
            <code className="stw-mono">{id}</code>
            {nextAttemptAt && !webhook.paused && (
              <p>{messages.nextAttempt(format.dateTime(nextAttemptAt, TO_THE_SECOND))}</p>
            )}
          </div>
          <SendButton send={() => webhooks.resend(webhook.id, id)} earlier={delivery}>
            {messages.resendEvent}
          </SendButton>
        </div>
      </div>
    </details>
  );
}

function Reply({ attempt: { at, duration, status, body, error } }: { attempt: WebhookAttempt }) {
  const messages = useWorkspaceMessages();
  const format = useFormat();
  return (
    <div className="stw-reply">
      <p className="stw-delivery-line stw-small">
        <span className="stw-record-name">{status ?? messages.noReply}</span>
        <span className="stw-muted">
          {messages.replyTime(format.number(duration))} · {format.dateTime(at, TO_THE_SECOND)}
        </span>
      </p>
      {(error || body) && (
        <pre className="stw-mono" dir="auto">
          {error || body}
        </pre>
      )}
    </div>
  );
}
