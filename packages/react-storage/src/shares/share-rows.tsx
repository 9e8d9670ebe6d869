import type { Share } from '@stowage/api-client';
import { Button, useCdn, useFormat, useToast } from '@stowage/react-core';
import { Badge, CopyBox } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { type ReactNode, useState } from 'react';
import { useShareMessages } from '../messages/use-share-messages';
import { refreshShares, type useShares } from './use-shares';

interface ShareRowsProps {
  shares: ReturnType<typeof useShares>;
  /** Says what a link is to, where the rows differ in that. */
  heading?(share: Share): ReactNode;
}

export function ShareRows({ shares, heading }: ShareRowsProps) {
  const messages = useShareMessages();
  return (
    <>
      <ul className="stw-shares" aria-label={messages.shares}>
        {shares.data?.map((share) => (
          <li key={share.id} className="stw-share">
            {heading?.(share)}
            <Terms share={share} />
            {share.url && <CopyBox label={messages.shareCopy} text={share.url} />}
            <Revoke share={share} />
          </li>
        ))}
      </ul>
      {shares.hasNextPage && (
        <Button
          variant="ghost"
          busy={shares.isFetchingNextPage}
          onClick={() => shares.fetchNextPage()}
        >
          {messages.sharesMore}
        </Button>
      )}
    </>
  );
}

function Terms({ share }: { share: Share }) {
  const messages = useShareMessages();
  const format = useFormat();
  const { mode, hasPassword, expiresAt, opens, received, createdByName } = share;
  const facts = [
    expiresAt ? messages.shareUntil(format.dateTime(expiresAt)) : messages.shareNeverExpires,
    messages.shareOpens(opens),
    received > 0 && messages.shareReceived(received),
    createdByName && messages.shareBy(createdByName),
  ];
  return (
    <div className="stw-share-terms">
      <p>
        {mode === 'view' ? messages.shareModeView : messages.shareModeUpload}
        {hasPassword && <Badge>{messages.shareHasPassword}</Badge>}
      </p>
      <p className="stw-muted stw-small">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

function Revoke({ share }: { share: Share }) {
  const cdn = useCdn();
  const messages = useShareMessages();
  const toast = useToast();
  const [isAsking, setAsking] = useState(false);

  async function revoke() {
    const result = await cdn.client.shares.revoke(share.id);
    if (!result.ok && result.status !== 404) {
      toast.fail(messages.shareRevokeFailed, result);
      return false;
    }
    toast.show({ type: 'success', title: messages.shareRevoked });
    await refreshShares(cdn);
  }

  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {messages.shareRevoke}
      </Button>
      {isAsking && (
        <FormDialog
          danger
          title={messages.shareRevokeTitle}
          description={messages.shareRevokeWarning}
          submitLabel={messages.shareRevoke}
          onSubmit={revoke}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
