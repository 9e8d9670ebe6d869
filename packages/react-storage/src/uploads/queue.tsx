import { Button } from '@stowage/react-core';
import { useLazyMessages } from '../messages/lazy-messages';
import { canRetry } from './failures';
import { QueueList } from './queue-list';
import { RoundProgress } from './round-progress';
import { useUploadActions, useUploadState } from './use-upload-queue';

/** The provider's uploads. One that is bound for another folder than this names it. */
export function Queue({ folder }: { folder: string }) {
  const messages = useLazyMessages();
  const { items, progress, isPreparing } = useUploadState();
  const { cancel, retry, clear } = useUploadActions();
  if (items.length === 0) return isPreparing && <RoundProgress {...progress} />;

  function removeAll() {
    cancel();
    clear();
  }

  return (
    <div className="stw-queue">
      <div className="stw-queue-heading">
        <h3>{messages.uploadQueue}</h3>
        <span className="stw-muted stw-figure">{messages.selectedFiles(items.length)}</span>
        {items.some((item) => item.status === 'error' && canRetry(item)) && (
          <Button variant="ghost" size="small" onClick={() => retry()}>
            {messages.retryFailedUploads}
          </Button>
        )}
        <Button variant="ghost" size="small" onClick={removeAll}>
          {messages.removeAll}
        </Button>
      </div>
      {(progress.isRunning || isPreparing) && <RoundProgress {...progress} />}
      <QueueList items={items} folder={folder} />
    </div>
  );
}
