import type { Webhook, WebhookDelivery } from '@stowage/api-client';
import { Button, EmptyState, useCdnQuery } from '@stowage/react-core';
import { Segmented } from '@stowage/react-core/controls';
import { Dialog } from '@stowage/react-core/dialog';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { Loaded } from '../loading/loaded';
import { useWorkspaceMessages } from '../messages/use-messages';
import { DeliveryItem } from './delivery-item';

const PAGE_SIZE = 25;

/** Whoever has the history open is usually waiting for an event. */
const REFRESH_PERIOD = 3000;

const STATES = ['delivered', 'pending', 'failed'] as const;

export function HistoryDialog({ webhook, onClose }: { webhook: Webhook; onClose(): void }) {
  const messages = useWorkspaceMessages();
  const [state, setState] = useState<WebhookDelivery['state']>();
  const [cursors, setCursors] = useState<string[]>([]);
  const query = { state, cursor: cursors.at(-1), limit: PAGE_SIZE };
  const page = useCdnQuery(
    ['webhookDeliveries', webhook.id, query],
    (client, options) => client.webhooks.deliveries(webhook.id, query, options),
    { refetchInterval: REFRESH_PERIOD, refetchOnMount: 'always' },
  );
  const next = page.data?.nextCursor;

  const pager = (next || cursors.length > 0) && (
    <>
      <Button disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
        {messages.newerDeliveries}
      </Button>
      <Button disabled={!next} onClick={() => next && setCursors([...cursors, next])}>
        {messages.olderDeliveries}
      </Button>
    </>
  );
  return (
    <Dialog
      size="medium"
      title={messages.webhookHistory}
      description={webhook.url}
      actions={pager}
      onClose={onClose}
    >
      <div className="stw-delivery-filter">
        <Segmented
          label={messages.webhookStatus}
          options={[
            { label: messages.allDeliveries, value: undefined },
            ...STATES.map((value) => ({ label: messages.deliveryStates[value], value })),
          ]}
          value={state}
          onChange={(chosen) => {
            setState(chosen);
            setCursors([]);
          }}
        />
      </div>
      <Loaded query={page}>
        {({ deliveries }) =>
          deliveries.length === 0 ? (
            <EmptyState icon={<Send />} title={messages.noDeliveries} />
          ) : (
            <div className="stw-deliveries">
              {deliveries.map((delivery) => (
                <DeliveryItem key={delivery.id} webhook={webhook} delivery={delivery} />
              ))}
            </div>
          )
        }
      </Loaded>
    </Dialog>
  );
}
