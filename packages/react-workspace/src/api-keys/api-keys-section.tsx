import type { ApiKey } from '@stowage/api-client';
import { Button } from '@stowage/react-core';
import { KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { DialogTrigger } from '../layout/dialog-trigger';
import { Section } from '../layout/section';
import { Table } from '../layout/table';
import { Loaded } from '../loading/loaded';
import { useWorkspaceMessages } from '../messages/use-messages';
import { ApiKeyRow } from './api-key-row';
import { CreateKeyDialog } from './create-key-dialog';
import { SnippetDialog } from './snippet-dialog';
import { useApiKeys } from './use-api-keys';

export function ApiKeysSection() {
  const messages = useWorkspaceMessages();
  const keys = useApiKeys();
  const [newKey, setNewKey] = useState<ApiKey & { secret: string }>();

  const action = (
    <DialogTrigger
      button={(open) => (
        <Button icon={<Plus />} onClick={open}>
          {messages.createApiKey}
        </Button>
      )}
    >
      {(close) => <CreateKeyDialog onCreate={setNewKey} onClose={close} />}
    </DialogTrigger>
  );
  return (
    <Section title={messages.apiKeys} description={messages.apiKeysHint} action={action}>
      <Loaded query={keys} holdsWork>
        {(list) => (
          <Table
            label={messages.apiKeys}
            empty={{ icon: <KeyRound />, title: messages.noApiKeys }}
            className="stw-api-keys"
            columns={[
              messages.name,
              messages.permissions,
              messages.created,
              messages.lastUsed,
              messages.actions,
            ]}
          >
            {list.map((key) => (
              <ApiKeyRow key={key.id} apiKey={key} />
            ))}
          </Table>
        )}
      </Loaded>
      {newKey && <SnippetDialog apiKey={newKey} onClose={() => setNewKey(undefined)} />}
    </Section>
  );
}
