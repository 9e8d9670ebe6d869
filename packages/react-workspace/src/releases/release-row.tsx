import type { Release } from '@stowage/api-client';
import { Button, refresh, useCdn, useFormat, useToast } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { Confirm } from '../layout/confirm';
import { useWorkspaceMessages } from '../messages/use-messages';

interface ReleaseRowProps {
  release: Release;
  served: Release | undefined;
  canRollBack: boolean;
}

export function ReleaseRow({ release, served, canRollBack }: ReleaseRowProps) {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const format = useFormat();
  const toast = useToast();
  const { number, publishedAt, isServed } = release;
  const [label, question] =
    served && number > served.number
      ? [messages.rollForward, messages.rollForwardQuestion]
      : [messages.rollBack, messages.rollBackQuestion];

  async function rollBack() {
    const { ok } = await toast.track(cdn.client.sites.rollBack({ number }), {
      success: messages.rolledBack(number),
      error: messages.rollBackFailed,
    });
    await refresh(cdn, 'site');
    return ok;
  }

  return (
    <tr>
      <td>
        <p className="stw-record-name">
          {messages.releaseName(number)}{' '}
          {isServed && <Badge tone="success">{messages.releaseLive}</Badge>}
        </p>
        <p className="stw-muted stw-small">{format.bytes(release.size)}</p>
      </td>
      <td className="stw-muted" data-label={messages.releaseDeployed}>
        <p>{format.dateTime(publishedAt, { dateStyle: 'medium' })}</p>
        <p className="stw-small">{format.dateTime(publishedAt, { timeStyle: 'short' })}</p>
      </td>
      <td className="stw-muted" data-label={messages.releaseDeployedBy}>
        {release.createdByName ??
          (release.createdBy.startsWith('key:') ? messages.revokedKey : release.createdBy)}
      </td>
      <td>
        {canRollBack && !isServed && (
          <div className="stw-record-actions">
            <Confirm
              button={(open) => (
                <Button size="small" onClick={open}>
                  {label}
                </Button>
              )}
              danger={false}
              title={question(number)}
              description={messages.rollBackHint}
              submitLabel={label}
              onSubmit={rollBack}
            />
          </div>
        )}
      </td>
    </tr>
  );
}
