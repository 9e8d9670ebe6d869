import type { Share } from '@stowage/api-client';
import { EmptyState, ErrorState, Skeleton } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { File, Folder, Share2 } from 'lucide-react';
import { useShareMessages } from '../messages/use-share-messages';
import { ShareRows } from './share-rows';
import { useShares } from './use-shares';

export default function AllShares() {
  const messages = useShareMessages();
  const shares = useShares();

  function content() {
    if (shares.isPending) return <Skeleton height={72} />;
    if (shares.isLoadingError) return <ErrorState error={shares.error} onRetry={shares.refetch} />;
    if (shares.data.length > 0) {
      return <ShareRows shares={shares} heading={({ entry }) => <Subject entry={entry} />} />;
    }
    return (
      <EmptyState
        icon={<Share2 />}
        title={messages.sharesEmpty}
        description={messages.sharesEmptyHint}
      />
    );
  }

  return (
    <section className="stw-card stw-share-list" aria-label={messages.shares}>
      <div>
        <h2 className="stw-title">{messages.shares}</h2>
        <p className="stw-muted">{messages.sharesHint}</p>
      </div>
      {content()}
    </section>
  );
}

function Subject({ entry }: Pick<Share, 'entry'>) {
  const messages = useShareMessages();
  const Icon = entry?.kind === 'folder' ? Folder : File;
  return (
    <div className="stw-share-subject">
      <Icon className="stw-entry-icon" data-family={entry?.kind} />
      <div>
        <p className="stw-truncate">
          {entry ? entry.name || messages.home : messages.shareOutOfReach}
        </p>
        <p className="stw-truncate stw-muted stw-small" title={entry?.path}>
          {entry?.path}
        </p>
      </div>
      {entry?.inTrash && <Badge tone="warning">{messages.shareInTrash}</Badge>}
    </div>
  );
}
