import type { Result, WebhookDelivery } from '@stowage/api-client';
import { Button, type Toast } from '@stowage/react-core';
import { useState } from 'react';
import { useWorkspaceMessages, type WorkspaceMessages } from '../messages/use-messages';
import { useWebhookChange } from './use-webhook-change';

interface SendButtonProps {
  send(): Promise<Result<WebhookDelivery>>;
  /** How the delivery was before, if it is sent again. */
  earlier?: WebhookDelivery;
  children: string;
}

/** Sends an event, and tells what the endpoint said. */
export function SendButton({ send, earlier, children }: SendButtonProps) {
  const messages = useWorkspaceMessages();
  const change = useWebhookChange();
  const [isBusy, setBusy] = useState(false);

  async function press() {
    setBusy(true);
    await change(send(), {
      success: (delivery) => outcomeOf(delivery, earlier, messages),
      error: messages.sendEventFailed,
    });
    setBusy(false);
  }

  return (
    <Button size="small" busy={isBusy} onClick={press}>
      {children}
    </Button>
  );
}

function outcomeOf(
  { state, attempts }: WebhookDelivery,
  earlier: WebhookDelivery | undefined,
  messages: WorkspaceMessages,
): Omit<Toast, 'id'> {
  const last = attempts.at(-1);
  if (!last || last.at.getTime() === earlier?.attempts.at(-1)?.at.getTime()) {
    return { type: 'info', title: messages.eventUnanswered };
  }
  const description = last.status ? messages.endpointAnswered(last.status) : (last.error ?? '');
  return state === 'delivered'
    ? { type: 'success', title: messages.eventDelivered, description }
    : { type: 'error', title: messages.eventNotDelivered, description };
}
