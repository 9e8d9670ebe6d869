import type { ApiKey } from '@stowage/api-client';
import { Button, refresh, useCdn, useFormat, useToast } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { Confirm } from '../layout/confirm';
import { DialogTrigger } from '../layout/dialog-trigger';
import { useWorkspaceMessages, type WorkspaceMessages } from '../messages/use-messages';
import { SnippetDialog } from './snippet-dialog';

export function ApiKeyRow({ apiKey }: { apiKey: ApiKey }) {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const format = useFormat();
  const toast = useToast();
  const { lastUsedAt } = apiKey;

  async function revoke() {
    const { ok } = await toast.track(cdn.client.apiKeys.revoke(apiKey.id), {
      success: messages.apiKeyRevoked,
      error: messages.revokeApiKeyFailed,
    });
    await refresh(cdn, 'apiKeys');
    return ok;
  }

  return (
    <tr>
      <td className="stw-record-name">
        <p>{apiKey.name}</p>
        {apiKey.expiresAt && <Expiry at={apiKey.expiresAt} />}
      </td>
      <td>
        <div className="stw-granted">
          {apiKey.permissions.map((permission) => (
            <Badge key={permission}>{permission}</Badge>
          ))}
        </div>
      </td>
      <td className="stw-muted" data-label={messages.created}>
        <p>{format.dateTime(apiKey.createdAt, { dateStyle: 'medium' })}</p>
        <p className="stw-small">{makerOf(apiKey, messages)}</p>
      </td>
      <td className="stw-muted" data-label={messages.lastUsed}>
        <p>{lastUsedAt ? format.dateTime(lastUsedAt, { dateStyle: 'medium' }) : messages.noUse}</p>
        {lastUsedAt && (
          <p className="stw-small">{format.dateTime(lastUsedAt, { timeStyle: 'short' })}</p>
        )}
      </td>
      <td>
        <div className="stw-record-actions">
          <DialogTrigger
            button={(open) => (
              <Button size="small" onClick={open}>
                {messages.snippet}
              </Button>
            )}
          >
            {(close) => <SnippetDialog apiKey={apiKey} onClose={close} />}
          </DialogTrigger>
          <Confirm
            button={(open) => (
              <Button size="small" onClick={open}>
                {messages.revoke}
              </Button>
            )}
            title={messages.revokeApiKey}
            description={messages.revokeApiKeyQuestion(apiKey.name)}
            submitLabel={messages.revoke}
            onSubmit={revoke}
          />
        </div>
      </td>
    </tr>
  );
}

function Expiry({ at }: { at: Date }) {
  const messages = useWorkspaceMessages();
  const format = useFormat();
  if (at.getTime() <= Date.now()) return <Badge tone="danger">{messages.keyExpired}</Badge>;
  return (
    <p className="stw-key-expiry stw-muted stw-small" title={format.dateTime(at)}>
      {messages.keyExpiresOn(format.dateTime(at, { dateStyle: 'medium' }))}
    </p>
  );
}

function makerOf({ createdBy }: ApiKey, messages: WorkspaceMessages): string {
  if (!createdBy) return messages.unknownMaker;
  return createdBy.isMember
    ? messages.madeBy(createdBy.name)
    : messages.madeByFormer(createdBy.name);
}
