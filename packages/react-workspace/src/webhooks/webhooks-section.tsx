import { Button, useCdnQuery } from '@stowage/react-core';
import { Plus, Webhook } from 'lucide-react';
import { useState } from 'react';
import { DialogTrigger } from '../layout/dialog-trigger';
import { Section } from '../layout/section';
import { Table } from '../layout/table';
import { Loaded } from '../loading/loaded';
import { REFRESH_PERIOD } from '../loading/refresh-period';
import { useWorkspaceMessages } from '../messages/use-messages';
import { SecretDialog } from './secret-dialog';
import { WebhookDialog } from './webhook-dialog';
import { WebhookRow } from './webhook-row';

export function WebhooksSection() {
  const messages = useWorkspaceMessages();
  const webhooks = useCdnQuery(['webhooks'], (client, options) => client.webhooks.list(options), {
    refetchInterval: REFRESH_PERIOD,
  });
  const [secret, setSecret] = useState<string>();

  const action = (
    <DialogTrigger
      button={(open) => (
        <Button icon={<Plus />} onClick={open}>
          {messages.addWebhook}
        </Button>
      )}
    >
      {(close) => <WebhookDialog onSecret={setSecret} onClose={close} />}
    </DialogTrigger>
  );
  return (
    <Section title={messages.webhooks} description={messages.webhooksHint} action={action}>
      <Loaded query={webhooks} holdsWork>
        {(list) => (
          <Table
            label={messages.webhooks}
            empty={{ icon: <Webhook />, title: messages.noWebhooks }}
            className="stw-webhooks"
            columns={[
              messages.endpoint,
              messages.webhookEvents,
              messages.webhookStatus,
              messages.actions,
            ]}
          >
            {list.map((webhook) => (
              <WebhookRow key={webhook.id} webhook={webhook} onSecret={setSecret} />
            ))}
          </Table>
        )}
      </Loaded>
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </Section>
  );
}
