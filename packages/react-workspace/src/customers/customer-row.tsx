import type { RootUsage } from '@stowage/api-client';
import { baseName } from '@stowage/api-client/rules';
import { Button, useCdn, useFormat, useToast } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { Confirm } from '../layout/confirm';
import { DialogTrigger } from '../layout/dialog-trigger';
import { useWorkspaceMessages } from '../messages/use-messages';
import { EraseDialog } from './erase-dialog';
import type { Erasure } from './erasure-progress';

interface CustomerRowProps {
  root: RootUsage;
  onErasing(erasure: Erasure): void;
}

export function CustomerRow({ root, onErasing }: CustomerRowProps) {
  const { client } = useCdn();
  const messages = useWorkspaceMessages();
  const format = useFormat();
  const toast = useToast();
  const name = root.label ?? baseName(root.path);

  async function revoke() {
    const { ok } = await toast.track(client.tokens.revoke({ rootId: root.id }), {
      success: messages.tokensRevoked,
      error: messages.revokeTokensFailed,
    });
    return ok;
  }

  const button = (label: string) => (open: () => void) => (
    <Button size="small" onClick={open}>
      {label}
    </Button>
  );

  return (
    <tr>
      <td>
        <p className="stw-record-name">
          {name} {root.inTrash && <Badge>{messages.inTrash}</Badge>}
        </p>
        <p className="stw-muted stw-small">{root.path}</p>
      </td>
      <td data-label={messages.customerStorage}>
        <p className="stw-figure">{format.bytes(root.bytes)}</p>
        <p className="stw-muted stw-small">
          {messages.customerFiles(root.files, format.number(root.files))}
        </p>
      </td>
      <td className="stw-figure" data-label={messages.customerRequests}>
        {format.number(root.requests)}
      </td>
      <td data-label={messages.customerTraffic}>
        <p>{messages.bytesSent(format.bytes(root.sentBytes))}</p>
        <p className="stw-muted stw-small">
          {messages.bytesReceived(format.bytes(root.receivedBytes))}
        </p>
      </td>
      <td>
        <div className="stw-record-actions">
          <Confirm
            button={button(messages.revoke)}
            title={messages.revokeTokens}
            description={messages.revokeTokensQuestion(name)}
            submitLabel={messages.revoke}
            onSubmit={revoke}
          />
          <DialogTrigger button={button(messages.erase)}>
            {(close) => (
              <EraseDialog root={root} name={name} onErasing={onErasing} onClose={close} />
            )}
          </DialogTrigger>
        </div>
      </td>
    </tr>
  );
}
